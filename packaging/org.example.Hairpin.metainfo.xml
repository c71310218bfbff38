<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Hairpin</id>
  <name>Hairpin</name>
  <summary>Drive rallies on gravel, tarmac and snow</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Hairpin contributors</developer_name>
  <description>
    <p>
      Hairpin is a rally game. Follow your co-driver's calls over narrow roads in eight countries,
      in a classic car model or a simulated one.
    </p>
    <ul>
      <li>Championships, single rallies, time trials and circuit races</li>
      <li>Split screen and online races</li>
      <li>Replays and ghosts</li>
      <li>New stages from a line of pace notes or a recorded road</li>
      <li>Keyboards, pads, and wheels with force feedback</li>
    </ul>
  </description>
  <launchable type="desktop-id">hairpin.desktop</launchable>
  <provides>
    <binary>hairpin</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
