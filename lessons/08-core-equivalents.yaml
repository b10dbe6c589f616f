format: 1
lesson: core-equivalents
cluster: narval
title:
  en: Memory and core-equivalents
  fr: Mémoire et équivalents-cœurs
  ko: 메모리와 코어 환산량

story:
  en: |
    This job keeps its 8 cores busy, yet it is charged as if it had 60. It holds so much memory that nobody else can use the rest of the node.

    Narval counts each 4 GB as one core, and charges the larger of the two figures. Bring the charge down to that of the cores.
  fr: |
    Ce job occupe bien ses 8 cœurs, mais il est décompté comme s’il en avait 60. Il retient tant de mémoire que personne ne peut utiliser le reste du nœud.

    Narval compte chaque tranche de 4 Go comme un cœur, et décompte le plus grand des deux nombres. Ramenez le décompte à celui des cœurs.
  ko: |
    이 작업은 코어 8개를 잘 활용하는데도 60개를 쓴 것처럼 과금됩니다. 메모리를 너무 많이 점유해서 다른 사람이 노드의 나머지를 쓸 수 없기 때문입니다.

    Narval은 메모리 4 GB를 코어 1개로 환산하고, 코어 수와 비교해 더 큰 쪽으로 과금합니다. 코어 수만큼만 과금되게 하십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem-per-cpu=30G
  #SBATCH --time=04:00:00

  export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"
  ./cluster_cells

program:
  command: cluster_cells
  work: 24h
  parallel: threads
  memory: 26G

goal:
  max_charge: 27

hints:
  - en: 30G for each of 8 cores is 240 GB. How much did the job use in all?
    fr: 30G pour chacun des 8 cœurs, cela fait 240 Go. Combien le job a-t-il utilisé en tout ?
    ko: 코어 8개에 각각 30G이면 모두 240 GB입니다. 작업이 실제로 사용한 양은 얼마입니까?
  - en: Up to 4 GB for each core adds nothing to the charge, so there is no gain in going lower.
    fr: |
      Jusqu’à 4 Go par cœur, la mémoire n’ajoute rien au décompte : inutile de descendre plus bas.
    ko: 코어당 4 GB까지는 과금이 늘지 않으므로 그보다 더 줄여도 이득이 없습니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem=32G
  #SBATCH --time=04:00:00

  export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"
  ./cluster_cells

why:
  en: |
    240 GB count as 60 core-equivalents, and 32 GB as 8. `--mem` is the job's memory on each node, and `--mem-per-cpu` that of each core: mixing them up is a costly slip.
  fr: |
    240 Go comptent pour 60 équivalents-cœurs, et 32 Go pour 8. `--mem` donne la mémoire du job sur chaque nœud, et `--mem-per-cpu` celle de chaque cœur : les confondre coûte cher.
  ko: 240 GB는 코어 60개, 32 GB는 코어 8개로 환산됩니다. `--mem` 옵션은 작업의 노드당 메모리, `--mem-per-cpu` 옵션은 코어 하나의 메모리이므로 혼동하면 과금이 크게 늘어납니다.
