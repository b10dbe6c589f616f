<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- *.sh stays with the shell. -->
  <mime-type type="application/x-slurm-script">
    <comment>Slurm job script</comment>
    <comment xml:lang="fr">Script de job Slurm</comment>
    <comment xml:lang="ko">Slurm 작업 스크립트</comment>
    <sub-class-of type="application/x-shellscript"/>
    <generic-icon name="text-x-script"/>
    <glob pattern="*.sbatch"/>
    <glob pattern="*.slurm"/>
  </mime-type>
</mime-info>
