<?xml version="1.0"?>
<!-- Two jets that sweep inward, arch over and fall as rain. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-left">
    <repeat><times>4</times><actionRef label="jet"><param>-1</param></actionRef></repeat>
  </action>
  <action label="top-right">
    <repeat><times>4</times><actionRef label="jet"><param>1</param></actionRef></repeat>
  </action>

  <!-- $1 is 1 or -1, which mirrors every angle. -->
  <action label="jet">
    <fire><direction type="absolute">$1 * 70</direction><bulletRef label="drop"/></fire>
    <repeat>
      <times>6 + $rank * 4</times>
      <action>
        <wait>12 - $rank * 6</wait>
        <fire>
          <direction type="sequence">$1 * -(62 + $rand * 16) / (6 + $rank * 4)</direction>
          <bulletRef label="drop"/>
        </fire>
      </action>
    </repeat>
    <wait>12 - $rank * 6</wait>
  </action>

  <bullet label="drop">
    <speed>2.1</speed>
    <action>
      <!-- The throw dies away while gravity takes over. -->
      <changeSpeed><speed>0.1</speed><term>170</term></changeSpeed>
      <accel><vertical>1.8 + $rank * 0.2</vertical><term>45</term></accel>
    </action>
  </bullet>
</bulletml>
