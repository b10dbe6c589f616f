format: 1
lesson: neuron
cluster: neuron
title:
  en: How Neuron gives memory
  fr: La mémoire sur Neuron
  ko: Neuron의 메모리 할당 방식

story:
  en: |
    Your training can use two GPUs, and needs 70 GB of memory. On one GPU it kept being killed, whatever you wrote after `--mem`, so you took a whole node with its eight GPUs.

    On Neuron, memory comes with the cores: about 11 GB for each on this partition. Get enough memory for much less.
  fr: |
    Votre entraînement sait utiliser deux GPU et a besoin de 70 Go de mémoire. Sur un seul GPU, il était toujours arrêté, quoi que vous écriviez après `--mem` ; vous avez donc pris un nœud entier avec ses huit GPU.

    Sur Neuron, la mémoire vient avec les cœurs : environ 11 Go chacun sur cette partition. Obtenez assez de mémoire pour bien moins cher.
  ko: |
    이 학습 작업은 GPU를 2개까지 쓸 수 있고 메모리 70 GB가 필요합니다. GPU 1개로는 `--mem` 값을 아무리 바꿔도 강제 종료되어, 결국 GPU 8개짜리 노드를 통째로 요청했습니다.

    Neuron에서는 메모리가 코어 수에 따라 할당되며, 이 파티션에서는 코어당 약 11 GB입니다. 훨씬 적은 과금으로 충분한 메모리를 확보하십시오.

script: |
  #!/bin/bash
  #SBATCH --comment="field=cv;appl=pytorch"
  #SBATCH --partition=cas_v100nv_8
  #SBATCH --nodes=1
  #SBATCH --ntasks-per-node=1
  #SBATCH --cpus-per-task=32
  #SBATCH --gres=gpu:8
  #SBATCH --mem=80G
  #SBATCH --time=12:00:00

  python3 train.py

program:
  command: train.py
  work: 10min
  memory: 70G
  gpu: {time: 8h, use: 0.9, memory: 24G, count: 2}

goal:
  max_charge: 0.6
  without: [memory-option]

hints:
  - en: Divide the memory that the program needs by what each core brings.
    fr: Divisez la mémoire dont le programme a besoin par ce qu’apporte chaque cœur.
    ko: 프로그램에 필요한 메모리를 코어당 메모리로 나누어 보십시오.
  - en: The node has 32 cores for 8 GPUs, so two GPUs go with 8 cores. Neuron gives them even if you ask for fewer.
    fr: Le nœud a 32 cœurs pour 8 GPU ; deux GPU donnent donc droit à 8 cœurs. Neuron les donne même si vous en demandez moins.
    ko: 노드에는 GPU 8개와 코어 32개가 있으므로 GPU 2개의 몫은 코어 8개입니다. 그보다 적게 요청해도 8개가 할당됩니다.
  - en: Delete the `--mem` line, which only misleads whoever reads the script.
    fr: Supprimez la ligne `--mem`, qui ne fait qu’induire en erreur ceux qui lisent le script.
    ko: |
      `--mem` 줄은 스크립트를 읽는 사람을 헷갈리게 할 뿐이므로 지우십시오.

answer: |
  #!/bin/bash
  #SBATCH --comment="field=cv;appl=pytorch"
  #SBATCH --partition=cas_v100nv_8
  #SBATCH --nodes=1
  #SBATCH --ntasks-per-node=1
  #SBATCH --cpus-per-task=8
  #SBATCH --gres=gpu:2
  #SBATCH --time=12:00:00

  python3 train.py

why:
  en: On Neuron, you ask for memory by asking for cores. Eight bring about 89 GB, and are the share of two GPUs. KISTI publishes prices for whole nodes only, so the charge for a part of one is an estimate.
  fr: |
    Sur Neuron, on demande de la mémoire en demandant des cœurs. Huit cœurs apportent environ 89 Go et correspondent à deux GPU. Le KISTI ne publie que des prix par nœud entier : le décompte d’une partie de nœud est donc une estimation.
  ko: Neuron에서는 코어를 요청하는 것이 곧 메모리를 요청하는 것입니다. 코어 8개는 약 89 GB를 제공하며 GPU 2개의 몫에 해당합니다. KISTI는 노드 전체의 요금만 공개하므로 노드 일부의 과금은 추정치입니다.
