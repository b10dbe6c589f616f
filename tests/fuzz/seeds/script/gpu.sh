#!/bin/bash
# For Narval (Calcul Québec). Written with Batchwright.
#SBATCH --job-name=my-job
#SBATCH --account=def-lab
#SBATCH --time=01:00:00
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=4
#SBATCH --gpus-per-node=a100:1
#SBATCH --mem=16G
#SBATCH --output=%x-%j.out

export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

python train.py
