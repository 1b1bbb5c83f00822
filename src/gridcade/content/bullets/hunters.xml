<?xml version="1.0"?>
<!-- Wings of bullets spread out, hang for a moment, and dive at where the target then is. Keep
     moving one way, and they all miss. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-left">
    <repeat><times>4</times><actionRef label="wing"><param>-1</param></actionRef></repeat>
  </action>
  <action label="top-right">
    <repeat><times>4</times><actionRef label="wing"><param>1</param></actionRef></repeat>
  </action>

  <action label="wing">
    <fire>
      <direction type="absolute">$1 * 150</direction>
      <speed>2</speed>
      <bulletRef label="hunter"/>
    </fire>
    <repeat>
      <times>4 + $rank * 8</times>
      <action>
        <wait>4</wait>
        <!-- Each feather goes a little higher and a little farther than the last. -->
        <fire>
          <direction type="sequence">$1 * -65 / (4 + $rank * 8)</direction>
          <speed type="sequence">4.5 / (4 + $rank * 8)</speed>
          <bulletRef label="hunter"/>
        </fire>
      </action>
    </repeat>
    <wait>110 - $rank * 70</wait>
  </action>

  <bullet label="hunter">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>65</wait>
      <!-- To change its look, it fires another bullet and vanishes. -->
      <fire>
        <direction type="aim">0</direction>
        <speed>0.3</speed>
        <bullet>
          <action><changeSpeed><speed>2 + $rank</speed><term>50</term></changeSpeed></action>
        </bullet>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
