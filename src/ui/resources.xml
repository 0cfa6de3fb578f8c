<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/yaksu">
    @FILES@
  </gresource>
  <gresource prefix="/io/github/yaksu/Yaksu/icons/scalable/apps">
    <file alias="io.github.yaksu.Yaksu.svg">../../data/icons/io.github.yaksu.Yaksu.svg</file>
  </gresource>
</gresources>
