format: 1
lesson: interactive
cluster: narval
title:
  en: Interactive jobs
  fr: Les jobs interactifs
  ko: 인터랙티브 작업

story:
  en: |
    You want to try a few commands on a compute node, so you open an interactive job with `salloc`. Your tests take about 40 minutes, on one core and in 3 GB.

    Then you leave for lunch and forget the terminal. The job stays open, and is charged, until its time limit. Make that mistake cheap.
  fr: |
    Vous voulez essayer quelques commandes sur un nœud de calcul ; vous ouvrez donc un job interactif avec `salloc`. Vos essais prennent environ 40 minutes, sur un cœur et avec 3 Go.

    Puis vous partez manger en oubliant le terminal. Le job reste ouvert, et décompté, jusqu’à sa limite de temps. Faites en sorte que cet oubli coûte peu.
  ko: |
    계산 노드에서 몇 가지 명령을 시험하려고 `salloc` 명령으로 인터랙티브 작업을 시작합니다. 시험에는 코어 1개와 메모리 3 GB로 약 40분이 걸립니다.

    그런 다음 터미널을 열어 둔 채 점심을 먹으러 갑니다. 작업은 시간 제한까지 유지되며 계속 과금됩니다. 이런 실수를 해도 손해가 적도록 고치십시오.

script: |
  salloc --cpus-per-task=16 --mem=64G --time=08:00:00

program:
  work: 40min
  memory: 3G

goal:
  max_charge: 2

show: timeline

hints:
  - en: An interactive job is idle while you read and type, so keep it small.
    fr: |
      Un job interactif ne fait rien pendant que vous lisez et tapez : demandez peu de ressources.
    ko: 인터랙티브 작업은 화면을 읽거나 입력하는 동안 유휴 상태이므로 자원을 적게 요청하십시오.
  - en: The time limit is what ends a forgotten session. An hour is enough here.
    fr: C’est la limite de temps qui met fin à une session oubliée. Une heure suffit ici.
    ko: 종료하는 것을 잊은 세션은 시간 제한에 도달해야 끝납니다. 여기서는 1시간이면 충분합니다.

answer: |
  salloc --cpus-per-task=1 --mem=4G --time=01:00:00

why:
  en: Use interactive jobs for short tests, and type `exit` when you are done. Anything long belongs in a job script, which ends when its work does.
  fr: Réservez les jobs interactifs aux essais courts, et tapez `exit` quand vous avez fini. Tout calcul long va dans un script, qui se termine en même temps que son travail.
  ko: 인터랙티브 작업은 짧은 시험에만 쓰고, 끝나면 `exit` 명령을 입력하십시오. 오래 걸리는 일은 계산이 끝나면 바로 종료되는 작업 스크립트로 실행합니다.
