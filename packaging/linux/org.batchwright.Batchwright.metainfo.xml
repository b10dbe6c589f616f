<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.batchwright.Batchwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Batchwright</name>
  <summary>Write, explain, price and mend Slurm job scripts</summary>
  <summary xml:lang="fr">Écrire, expliquer, chiffrer et corriger des scripts de job Slurm</summary>
  <summary xml:lang="ko">Slurm 작업 스크립트의 작성, 설명, 과금 계산, 수정</summary>
  <description>
    <p>Batchwright writes a job script with you, explains every line and shows what the job will be charged. After the run, it charts what the job wasted and mends the script. It works offline and never runs a script.</p>
    <p xml:lang="fr">Batchwright écrit un script de job avec vous, en explique chaque ligne et montre son décompte. Après l’exécution, il montre ce que le job a gaspillé et corrige le script. Il fonctionne hors ligne et n’exécute jamais de script.</p>
    <p xml:lang="ko">Batchwright는 작업 스크립트를 함께 작성하고 각 줄을 설명하며 예상 과금을 보여 줍니다. 실행 후에는 낭비된 자원을 차트로 보여 주고 스크립트를 고칩니다. 인터넷 없이 동작하며 스크립트를 실행하지 않습니다.</p>
  </description>
  <launchable type="desktop-id">org.batchwright.Batchwright.desktop</launchable>
  <provides>
    <binary>batchwright</binary>
    <mediatype>application/x-slurm-script</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
