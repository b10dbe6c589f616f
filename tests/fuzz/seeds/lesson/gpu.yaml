format: 1
lesson: gpu
cluster: neuron
title: {fr: T}
story: S
script: |
  #!/bin/bash
  #SBATCH -p cas_v100nv_8 --gres=gpu:4 -n2 -c4 -t600 --comment="field=cv;appl=misc"
  srun -n 2 -c2 python p
program: {command: p, memory: 9G, memory_per_process: 1G, parallel: hybrid, parallel_share: 0.9, work: 9min, gpu: {time: 2h, use: 0.5, memory: 8G, count: 2}}
goal: {max_elapsed: 3h, max_time_limit: 4h, min_gpu_use: 0.4, without: [conda]}
hints: [H]
answer: |
  #!/bin/bash
  #SBATCH -p cas_v100nv_8 --gres=gpu:2 -n1 -c8 -t200 --comment="field=cv;appl=misc"
  mpirun -np 1 p
