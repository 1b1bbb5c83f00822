<?xml version="1.0"?>
<!-- Spokes that curl as they fly, one wheel to the right and the next to the left. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="wheel"><param>1</param></actionRef>
        <actionRef label="wheel"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="wheel">
    <repeat>
      <times>4 + $rank * 4</times>
      <action>
        <!-- Ten spokes. The first bullet of each ring shifts the ring by 4 degrees. -->
        <fireRef label="spoke"><param>36 + $1 * 4</param><param>$1</param></fireRef>
        <repeat>
          <times>9</times>
          <action><fireRef label="spoke"><param>36</param><param>$1</param></fireRef></action>
        </repeat>
        <wait>8 - $rank * 2</wait>
      </action>
    </repeat>
    <wait>70 - $rank * 50</wait>
  </action>

  <fire label="spoke">
    <direction type="sequence">$1</direction>
    <speed>1.3 + $rank * 0.4</speed>
    <bullet>
      <action>
        <!-- In a change, "sequence" is so many degrees in every tick. -->
        <changeDirection>
          <direction type="sequence">$2 * 0.9</direction>
          <term>110</term>
        </changeDirection>
      </action>
    </bullet>
  </fire>
</bulletml>
