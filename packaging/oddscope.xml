<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-oddscope">
    <comment>Oddscope project</comment>
    <comment xml:lang="de">Oddscope-Projekt</comment>
    <comment xml:lang="zh_CN">Oddscope 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="oddscope"/>
    <glob pattern="*.oddscope"/>
  </mime-type>
</mime-info>
