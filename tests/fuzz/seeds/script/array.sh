#!/bin/bash
# For Neuron (KISTI). Written with Batchwright.
#SBATCH --job-name=my-job
#SBATCH --partition=cpu
#SBATCH --comment="field=misc;appl=misc"
#SBATCH --array=1-10
#SBATCH --time=01:00:00
#SBATCH --nodes=1
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=1
#SBATCH --output=%x-%A_%a.out

./my_program "$SLURM_ARRAY_TASK_ID"
