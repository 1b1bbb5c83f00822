<?xml version="1.0"?>
<!-- Rings that leap out and then drift, like those from a stone in a pond. Each is turned by half
     a gap from the last, so you must step from side to side. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="ring"><param>22.5</param></actionRef>
        <wait>55 - $rank * 33</wait>
      </action>
    </repeat>
    <wait>30</wait>
  </action>

  <!-- $1 is the gap between two bullets, in degrees. -->
  <action label="ring">
    <fire><direction type="sequence">$1 / 2</direction><bulletRef label="drop"/></fire>
    <repeat>
      <times>360 / $1 - 1</times>
      <action>
        <fire><direction type="sequence">$1</direction><bulletRef label="drop"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="drop">
    <speed>3</speed>
    <action>
      <!-- A change is spread over its term, in ticks. -->
      <changeSpeed><speed>0.9 + $rank * 0.4</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
