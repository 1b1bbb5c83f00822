<?xml version="1.0"?>
<!-- A string of needles. They drift aside, and then all turn on the target and speed up. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + $rank * 4</times>
      <action>
        <fire><direction type="aim">35</direction><bulletRef label="needle"/></fire>
        <fire><direction type="aim">-35</direction><bulletRef label="needle"/></fire>
        <wait>8</wait>
      </action>
    </repeat>
  </action>

  <bullet label="needle">
    <speed>1.4</speed>
    <action>
      <wait>40</wait>
      <changeDirection><direction type="aim">0</direction><term>30</term></changeDirection>
      <changeSpeed><speed>1.8 + $rank * 1.4</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
