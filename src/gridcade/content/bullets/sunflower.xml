<?xml version="1.0"?>
<!-- Each seed leaves 137.5 degrees after the last. That is the golden angle, by which a real
     sunflower sets its seeds: no two ever line up, and spirals appear that nobody drew. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>144</times>
      <action>
        <fire><direction type="sequence">137.508</direction><bulletRef label="seed"/></fire>
        <!-- A wait drops its fraction, so this is 3, 2 or 1. -->
        <wait>3.5 - $rank * 2</wait>
      </action>
    </repeat>
  </action>

  <bullet label="seed">
    <speed>2</speed>
    <action>
      <changeSpeed><speed>0.8 + $rank * 0.3</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
