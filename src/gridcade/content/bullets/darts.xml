<?xml version="1.0"?>
<!-- Fans thrown at the target: read this one first. A tick is a 60th of a second, a speed is in
     units a tick, and $rank is the difficulty, from 0 to 1. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- An action whose label begins with "top" runs by itself. -->
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <!-- An odd fan has a bullet for you, so move. An even one has a gap, so keep still. -->
        <actionRef label="fan"><param>5</param></actionRef>
        <wait>75 - $rank * 35</wait>
        <actionRef label="fan"><param>6</param></actionRef>
        <wait>75 - $rank * 35</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is the first param: how many bullets. -->
  <action label="fan">
    <!-- "aim" is measured from the way to the target... -->
    <fire><direction type="aim">-9 * ($1 - 1)</direction><bulletRef label="dart"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <!-- ...and "sequence" from the bullet before. -->
        <fire><direction type="sequence">18</direction><bulletRef label="dart"/></fire>
      </action>
    </repeat>
  </action>

  <!-- A bullet can fire too. This one lays a tail of slower ones behind it. -->
  <bullet label="dart">
    <speed>1.7 + $rank * 0.7</speed>
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="relative">-0.2</speed>
        <bulletRef label="tail"/>
      </fire>
      <repeat>
        <times>1 + $rank * 2</times>
        <action>
          <fire>
            <direction type="relative">0</direction>
            <speed type="sequence">-0.2</speed>
            <bulletRef label="tail"/>
          </fire>
        </action>
      </repeat>
    </action>
  </bullet>

  <bullet label="tail"/>
</bulletml>
