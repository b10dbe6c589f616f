format: 1
lesson: jean-zay
cluster: jean-zay
title:
  en: How Jean Zay charges
  fr: Le décompte sur Jean Zay
  ko: Jean Zay의 과금 방식

story:
  en: |
    At your laboratory, this MPI code ran on 48 cores, so you asked for 48 processes on Jean Zay too. The job took far more of your project's hours than you expected.

    A node here has 40 cores, and a job on several nodes pays for all of their cores. Pay only for cores that work.
  fr: |
    Dans votre laboratoire, ce code MPI tournait sur 48 cœurs ; vous avez donc aussi demandé 48 processus sur Jean Zay. Le job a consommé bien plus d’heures de votre projet que prévu.

    Ici, un nœud a 40 cœurs, et un job sur plusieurs nœuds paie tous leurs cœurs. Ne payez que des cœurs qui travaillent.
  ko: |
    연구실에서는 이 MPI 코드를 코어 48개로 실행했기 때문에 Jean Zay에서도 프로세스 48개를 요청했습니다. 그런데 프로젝트의 할당 시간이 예상보다 훨씬 많이 차감되었습니다.

    이곳의 노드에는 코어가 40개 있으며, 여러 노드를 쓰는 작업은 그 노드들의 모든 코어에 대해 과금됩니다. 일하는 코어만 과금되게 하십시오.

script: |
  #!/bin/bash
  #SBATCH --account=abc@cpu
  #SBATCH --ntasks=48
  #SBATCH --hint=nomultithread
  #SBATCH --time=12:00:00

  srun ./ocean

program:
  command: ocean
  work: 400h
  parallel: mpi
  parallel_share: 0.999
  memory: 60G
  memory_per_process: 1G

goal:
  max_charge: 450
  max_elapsed: 12h

hints:
  - en: 48 processes need two nodes, so 80 cores are charged and 32 of them do nothing.
    fr: |
      48 processus demandent deux nœuds : 80 cœurs sont décomptés, dont 32 ne font rien.
    ko: 프로세스 48개에는 노드 2개가 필요하므로 코어 80개가 과금되고 그중 32개는 유휴 상태가 됩니다.
  - en: Either fit into one node, or fill both. Memory comes with the cores here, so very few cores will not do.
    fr: |
      Limitez-vous à un seul nœud, ou remplissez les deux. Ici, la mémoire vient avec les cœurs : avec trop peu de cœurs, elle manquera.
    ko: 노드 1개에 맞추거나 2개를 모두 채우십시오. 이곳에서는 메모리가 코어 수에 따라 할당되므로 코어가 너무 적어도 안 됩니다.

answer: |
  #!/bin/bash
  #SBATCH --account=abc@cpu
  #SBATCH --ntasks=40
  #SBATCH --hint=nomultithread
  #SBATCH --time=12:00:00

  srun ./ocean

why:
  en: Beyond one node, ask for a multiple of 40 cores. 40 processes waste nothing, and 80 finish in half the time for little more. Keep `--hint=nomultithread`, which gives each process a physical core.
  fr: Au-delà d’un nœud, demandez un multiple de 40 cœurs. 40 processus ne gaspillent rien, et 80 finissent deux fois plus vite pour à peine plus. Gardez `--hint=nomultithread`, qui donne un cœur physique à chaque processus.
  ko: 노드 1개를 넘을 때는 코어를 40의 배수로 요청하십시오. 프로세스 40개는 낭비가 없고, 80개는 조금만 더 내고 절반의 시간에 끝납니다. 프로세스마다 물리 코어를 주는 `--hint=nomultithread` 옵션은 그대로 두십시오.
