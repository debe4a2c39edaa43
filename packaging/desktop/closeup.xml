<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-closeup-scenario">
    <comment>Closeup scenario</comment>
    <comment xml:lang="zh_CN">Closeup 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="closeup"/>
    <glob pattern="*.closeup"/>
  </mime-type>
</mime-info>
