<?xml version="1.0"?>
<!-- A flower of six petals. A petal is pairs of bullets that are the slower, the farther they are
     from its tip, so the outline keeps its shape as it grows. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="flower"><param>0</param></actionRef>
        <wait>110 - $rank * 65</wait>
        <actionRef label="flower"><param>30</param></actionRef>
        <wait>110 - $rank * 65</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is where the first petal points. 0 is up, and 90 right. -->
  <action label="flower">
    <fire><direction type="absolute">$1</direction><bulletRef label="tip"/></fire>
    <repeat>
      <times>5</times>
      <action>
        <fire><direction type="sequence">60</direction><bulletRef label="tip"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="tip">
    <speed>1.4 + $rank * 0.4</speed>
    <action>
      <actionRef label="pair"><param>9</param><param>0.08</param></actionRef>
      <actionRef label="pair"><param>17</param><param>0.28</param></actionRef>
      <actionRef label="pair"><param>22</param><param>0.55</param></actionRef>
    </action>
  </bullet>

  <!-- "relative" is measured from the bullet that fires: $1 degrees aside, and $2 slower. -->
  <action label="pair">
    <fireRef label="edge"><param>$1</param><param>$2</param></fireRef>
    <fireRef label="edge"><param>-$1</param><param>$2</param></fireRef>
  </action>

  <fire label="edge">
    <direction type="relative">$1</direction>
    <speed type="relative">-$2</speed>
    <bullet/>
  </fire>
</bulletml>
