<?xml version="1.0"?>
<!-- Snakes that slither toward the target. A snake is a string of bullets that swerve alike. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="aim">0</direction><bulletRef label="nest"/></fire>
        <fire><direction type="aim">-42</direction><bulletRef label="nest"/></fire>
        <fire><direction type="aim">42</direction><bulletRef label="nest"/></fire>
        <wait>130 - $rank * 65</wait>
      </action>
    </repeat>
  </action>

  <!-- A bullet that stands still remembers a direction, however the target moves. -->
  <bullet label="nest">
    <speed>0</speed>
    <action>
      <repeat>
        <times>8 + $rank * 4</times>
        <action>
          <fire><direction type="relative">-40</direction><bulletRef label="scale"/></fire>
          <wait>6 - $rank * 2</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="scale">
    <speed>1.5 + $rank * 0.6</speed>
    <action>
      <repeat>
        <times>8</times>
        <action>
          <actionRef label="swerve"><param>80</param></actionRef>
          <actionRef label="swerve"><param>-80</param></actionRef>
        </action>
      </repeat>
    </action>
  </bullet>

  <action label="swerve">
    <changeDirection><direction type="relative">$1</direction><term>24</term></changeDirection>
    <wait>24</wait>
  </action>
</bulletml>
