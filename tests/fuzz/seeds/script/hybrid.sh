#!/bin/bash
# For Jean Zay (IDRIS). Written with Batchwright.
#SBATCH --job-name=my-job
#SBATCH --account=abc@cpu
#SBATCH --time=01:00:00
#SBATCH --nodes=1
#SBATCH --ntasks-per-node=4
#SBATCH --cpus-per-task=4
#SBATCH --hint=nomultithread
#SBATCH --output=%x-%j.out

export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

srun --cpus-per-task="$SLURM_CPUS_PER_TASK" ./my_program
