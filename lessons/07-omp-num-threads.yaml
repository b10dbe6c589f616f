format: 1
lesson: omp-num-threads
cluster: narval
title:
  en: OMP_NUM_THREADS
  fr: OMP_NUM_THREADS
  ko: OMP_NUM_THREADS

story:
  en: |
    Your simulation uses OpenMP, and does well on 8 cores. This script asks for 8, yet only one was busy.

    One line is left over from a test on your laptop. Find it, and put all the cores to work.
  fr: |
    Votre simulation utilise OpenMP et tire bien parti de 8 cœurs. Ce script en demande 8, mais un seul était occupé.

    Il reste une ligne d’un essai fait sur votre portable. Trouvez-la, et mettez tous les cœurs au travail.
  ko: |
    이 시뮬레이션은 OpenMP를 사용하며 코어 8개를 잘 활용합니다. 스크립트도 8개를 요청하지만 사용된 코어는 1개뿐입니다.

    노트북에서 시험할 때 넣은 줄이 하나 남아 있습니다. 그 줄을 찾아 모든 코어가 일하게 하십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem=8G
  #SBATCH --time=14:00:00

  export OMP_NUM_THREADS=1
  ./heat

program:
  command: heat
  work: 12h
  parallel: threads
  parallel_share: 0.97
  memory: 6G

goal:
  max_charge: 16
  max_elapsed: 150min

hints:
  - en: An OpenMP program starts as many threads as `OMP_NUM_THREADS` says, whatever Slurm gave it.
    fr: Un programme OpenMP lance autant de threads que l’indique `OMP_NUM_THREADS`, quoi que Slurm lui ait donné.
    ko: OpenMP 프로그램은 Slurm이 준 코어 수와 관계없이 `OMP_NUM_THREADS` 값만큼 스레드를 시작합니다.
  - en: |
      Set it to `$SLURM_CPUS_PER_TASK`, and keep the word `export`: without it, the program does not see the variable.
    fr: |
      Donnez-lui la valeur `$SLURM_CPUS_PER_TASK`, et gardez le mot `export` : sans lui, le programme ne voit pas la variable.
    ko: 값을 `$SLURM_CPUS_PER_TASK` 변수로 바꾸되 `export` 명령은 그대로 두십시오. 이 명령이 없으면 프로그램에 변수가 전달되지 않습니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem=8G
  #SBATCH --time=02:30:00

  export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"
  ./heat

why:
  en: Asking for cores and telling the program about them are two separate steps. This one line keeps them in agreement.
  fr: Demander des cœurs et en informer le programme sont deux étapes distinctes. Cette ligne suffit à faire concorder les deux.
  ko: 코어를 요청하는 것과 프로그램에 코어 수를 알려 주는 것은 별개입니다. 이 한 줄이 둘을 항상 일치시킵니다.
