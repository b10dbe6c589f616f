format: 1
lesson: mpi-tasks
cluster: narval
title:
  en: |
    MPI: processes or cores?
  fr: |
    MPI : processus ou cœurs ?
  ko: |
    MPI: 프로세스와 코어

story:
  en: |
    Your fluid solver uses MPI: it runs as many processes, each on one core. You asked for 16 cores, and it ran for more than a day.

    Slurm calls a process a task. See what the script really asks for, and get the result within three hours.
  fr: |
    Votre solveur de fluides utilise MPI : il s’exécute en plusieurs processus, chacun sur un cœur. Vous avez demandé 16 cœurs, et il a tourné plus d’une journée.

    Dans ses options, Slurm appelle un processus « task ». Regardez ce que le script demande vraiment, et obtenez le résultat en moins de trois heures.
  ko: |
    유체 해석 프로그램은 MPI를 사용하므로, 여러 프로세스가 각각 코어 1개에서 실행됩니다. 코어 16개를 요청했는데도 하루가 넘게 걸렸습니다.

    Slurm 옵션에서는 프로세스를 task라고 부릅니다. 스크립트가 실제로 무엇을 요청하는지 살펴보고, 3시간 안에 결과를 얻으십시오.

script: |
  #!/bin/bash
  #SBATCH --ntasks=1
  #SBATCH --cpus-per-task=16
  #SBATCH --mem-per-cpu=1G
  #SBATCH --time=1-12:00:00

  srun ./flow

program:
  command: flow
  work: 32h
  parallel: mpi
  parallel_share: 0.99
  memory: 4G
  memory_per_process: 500M

goal:
  max_charge: 45
  max_elapsed: 3h

hints:
  - en: |
      `srun` starts as many processes as `--ntasks` says.
    fr: |
      `srun` lance autant de processus que l’indique `--ntasks`.
    ko: |
      `srun` 명령은 `--ntasks` 값만큼 프로세스를 시작합니다.
  - en: |
      `--cpus-per-task` gives cores to the threads of one process. This program has no threads.
    fr: |
      `--cpus-per-task` donne des cœurs aux threads d’un même processus. Ce programme n’a pas de threads.
    ko: |
      `--cpus-per-task` 옵션은 한 프로세스의 스레드들이 쓸 코어를 줍니다. 이 프로그램에는 스레드가 없습니다.

answer: |
  #!/bin/bash
  #SBATCH --ntasks=16
  #SBATCH --cpus-per-task=1
  #SBATCH --mem-per-cpu=1G
  #SBATCH --time=03:00:00

  srun ./flow

why:
  en: Use `--ntasks` for MPI processes and `--cpus-per-task` for threads. The same 16 cores now all work, so the job is 14 times as fast.
  fr: Utilisez `--ntasks` pour les processus MPI et `--cpus-per-task` pour les threads. Les mêmes 16 cœurs travaillent désormais tous, et le job va 14 fois plus vite.
  ko: MPI 프로세스에는 `--ntasks`, 스레드에는 `--cpus-per-task` 옵션을 사용합니다. 같은 코어 16개가 모두 일하므로 작업이 14배 빨라집니다.
