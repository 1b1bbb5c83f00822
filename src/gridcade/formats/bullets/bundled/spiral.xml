<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>60</times>
      <action>
        <fire><direction type="sequence">23</direction><speed>1.2</speed><bullet/></fire>
        <wait>6 - $rank * 4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
