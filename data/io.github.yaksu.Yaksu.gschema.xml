<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.yaksu.Yaksu" path="/io/github/yaksu/Yaksu/">
    <key name="plain-cards" type="b">
      <default>false</default>
      <summary>Whether cards are drawn plain</summary>
    </key>
    <key name="present-light" type="b">
      <default>true</default>
      <summary>Whether presenting is light even on a dark desktop</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>The window's width when it is not maximized</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>The window's height when it is not maximized</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
