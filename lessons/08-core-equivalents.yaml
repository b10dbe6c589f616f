format: 1
lesson: core-equivalents
cluster: narval
title:
  en: Memory and core-equivalents
  fr: Mémoire et équivalents-cœur
  ko: 메모리와 코어 환산값

story:
  en: |
    This job keeps its 8 cores busy, yet it is charged as if it had 64. It holds so much memory that nobody else can use the rest of the node.

    Narval counts each 4 GB as one core, and charges the larger of the two figures. Bring the charge down to that of the cores.
  fr: |
    Ce job occupe bien ses 8 cœurs, mais il est décompté comme s’il en avait 64. Il retient tant de mémoire que personne ne peut utiliser le reste du nœud.

    Narval compte chaque tranche de 4 Go comme un cœur, et décompte le plus grand des deux nombres. Ramenez le décompte à celui des cœurs.
  ko: |
    이 작업은 코어 8개를 잘 활용하는데도 64개를 쓴 것처럼 과금됩니다. 메모리를 너무 많이 점유해서 다른 사람이 노드의 나머지를 쓸 수 없기 때문입니다.

    Narval은 메모리 4 GB를 코어 1개로 환산하고, 코어 수와 비교해 더 큰 쪽으로 과금합니다. 과금을 코어 수만큼으로 낮추십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem-per-cpu=32G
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
  - en: 32G for each of 8 cores is 256 GB. How much did the job use in all?
    fr: 32G pour chacun des 8 cœurs, cela fait 256 Go. Combien le job a-t-il utilisé en tout ?
    ko: 코어 8개에 각각 32G이면 모두 256 GB입니다. 작업이 실제로 사용한 양은 얼마입니까?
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
    256 GB count as 64 core-equivalents, and 32 GB as 8. `--mem` is for the whole node and `--mem-per-cpu` for each core: mixing them up is a costly slip.
  fr: |
    256 Go comptent pour 64 équivalents-cœur, et 32 Go pour 8. `--mem` vaut pour tout le nœud et `--mem-per-cpu` pour chaque cœur : les confondre coûte cher.
  ko: 256 GB는 코어 64개, 32 GB는 코어 8개로 환산됩니다. `--mem` 옵션은 노드 전체, `--mem-per-cpu` 옵션은 코어 하나의 메모리이므로 혼동하면 과금이 크게 늘어납니다.
