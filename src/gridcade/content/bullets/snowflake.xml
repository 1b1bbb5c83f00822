<?xml version="1.0"?>
<!-- A snowflake is drawn with bullets that stand still, and then it blows apart. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat><times>3</times><actionRef label="flake"/></repeat>
  </action>

  <action label="flake">
    <repeat>
      <times>6</times>
      <action>
        <fire><direction type="sequence">60</direction><bulletRef label="pen"/></fire>
      </action>
    </repeat>
    <wait>170 - $rank * 80</wait>
  </action>

  <!-- Each part is told how long to keep still, so that all of them leave together. -->
  <bullet label="pen">
    <speed>2</speed>
    <action>
      <actionRef label="stem"><param>70</param></actionRef>
      <actionRef label="stem"><param>62</param></actionRef>
      <actionRef label="stem"><param>54</param></actionRef>
      <actionRef label="barbs"><param>54</param><param>1.4</param></actionRef>
      <actionRef label="stem"><param>46</param></actionRef>
      <actionRef label="barbs"><param>46</param><param>1.5</param></actionRef>
      <actionRef label="barbs"><param>46</param><param>3</param></actionRef>
      <actionRef label="stem"><param>38</param></actionRef>
      <actionRef label="barbs"><param>38</param><param>1.5</param></actionRef>
      <actionRef label="stem"><param>30</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <action label="stem">
    <wait>8</wait>
    <fire>
      <direction type="relative">0</direction>
      <speed>0</speed>
      <bullet><actionRef label="freeze"><param>$1</param></actionRef></bullet>
    </fire>
  </action>

  <action label="barbs">
    <fireRef label="barb"><param>$1</param><param>$2</param><param>60</param></fireRef>
    <fireRef label="barb"><param>$1</param><param>$2</param><param>-60</param></fireRef>
  </action>

  <fire label="barb">
    <direction type="relative">$3</direction>
    <speed>$2</speed>
    <bullet><actionRef label="freeze"><param>$1</param></actionRef></bullet>
  </fire>

  <action label="freeze">
    <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    <wait>$1</wait>
    <changeSpeed><speed>1.2 + $rank * 0.8</speed><term>60</term></changeSpeed>
  </action>
</bulletml>
