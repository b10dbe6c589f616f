format: 1
lesson: loop
cluster: narval
title: {fr: T}
story: S
script: |
  #!/bin/bash
  #SBATCH -c4 --mem=4G -t600
  N=$((2*2)); export OMP_NUM_THREADS=${N:-1}
  for i in $(seq 1 3); do ./p --threads $N in$i & done; wait
program: {command: p, work: 1h, memory: 1G, parallel: threads, threads_option: --threads, inputs: 3}
goal: {max_charge: 4, array: true, min_cpu_use: 50%}
hints: [H]
answer: |
  #!/bin/bash
  #SBATCH -a1-3%2 --mem=2G -t90
  ./p $SLURM_ARRAY_TASK_ID
