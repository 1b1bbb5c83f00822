<?xml version="1.0"?>
<!-- Rockets that slow to a stop and burst, and sparks that sink. $rand is a new number from 0 to
     1 each time that it is read. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2</times>
      <action>
        <fireRef label="launch"><param>115</param></fireRef>
        <wait>70 - $rank * 40</wait>
        <fireRef label="launch"><param>245</param></fireRef>
        <wait>70 - $rank * 40</wait>
        <fireRef label="launch"><param>180</param></fireRef>
        <wait>90 - $rank * 40</wait>
      </action>
    </repeat>
  </action>

  <fire label="launch">
    <direction type="absolute">$1 - 15 + $rand * 30</direction>
    <speed>3 + $rand</speed>
    <bullet>
      <action>
        <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
        <!-- A change does not hold up its action, so wait for it. -->
        <wait>45</wait>
        <actionRef label="burst"><param>12 + $rank * 16</param></actionRef>
        <vanish/>
      </action>
    </bullet>
  </fire>

  <action label="burst">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">360 / $1</direction><bulletRef label="spark"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark">
    <speed>1.8</speed>
    <action>
      <changeSpeed><speed>0.6</speed><term>40</term></changeSpeed>
      <!-- accel adds a push to the bullet's own motion. Here it is gravity. -->
      <accel><vertical>0.9</vertical><term>150</term></accel>
    </action>
  </bullet>
</bulletml>
