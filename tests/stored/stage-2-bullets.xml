<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>20</times>
      <action>
        <fire><direction>$rand * 90 - 45</direction><bulletRef label="seed"/></fire>
        <wait>30 - $rank * 20</wait>
      </action>
    </repeat>
  </action>
  <bullet label="seed">
    <speed>1.5</speed>
    <action>
      <changeDirection><direction>0</direction><term>25</term></changeDirection>
      <wait>30</wait>
      <repeat>
        <times>7</times>
        <action><fire><direction type="sequence">360 / 7</direction><bullet/></fire></action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
