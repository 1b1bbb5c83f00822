<?xml version="1.0"?>
<!-- Two spirals that wind opposite ways, and weave a net of diamonds. Stay inside one diamond. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Every top action runs at once, and each has a "sequence" of its own. -->
  <action label="top-left">
    <repeat>
      <times>24</times>
      <action>
        <fire><direction type="sequence">90 + 15</direction><bulletRef label="warp"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">90</direction><bulletRef label="warp"/></fire>
          </action>
        </repeat>
        <wait>18 - $rank * 11</wait>
      </action>
    </repeat>
  </action>

  <action label="top-right">
    <repeat>
      <times>24</times>
      <action>
        <fire><direction type="sequence">90 - 15</direction><bulletRef label="weft"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">90</direction><bulletRef label="weft"/></fire>
          </action>
        </repeat>
        <wait>18 - $rank * 11</wait>
      </action>
    </repeat>
  </action>

  <!-- They are alike, but a game gives each <bullet> its own look. -->
  <bullet label="warp"><speed>1 + $rank * 0.4</speed></bullet>
  <bullet label="weft"><speed>1 + $rank * 0.4</speed></bullet>
</bulletml>
