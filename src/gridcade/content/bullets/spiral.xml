<?xml version="1.0"?>
<!-- A spiral of three arms. Try other numbers while `gridcade bullets view` shows it. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>40</times>
      <action>
        <!-- Three bullets, a third of a turn apart. The 13 degrees more make the arms wind. -->
        <fire><direction type="sequence">120 + 13</direction><bulletRef label="bead"/></fire>
        <fire><direction type="sequence">120</direction><bulletRef label="bead"/></fire>
        <fire><direction type="sequence">120</direction><bulletRef label="bead"/></fire>
        <wait>9 - $rank * 5</wait>
      </action>
    </repeat>
  </action>

  <bullet label="bead"><speed>1.1 + $rank * 0.4</speed></bullet>
</bulletml>
