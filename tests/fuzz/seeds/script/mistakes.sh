#!/bin/bash
#SBATCH -N 2-4 -n8 --mem = 4 G --time=1-2:3 --array=1-99:2%5
# SBATCH --gres=gpu:a100:2,tmp:5G
#SBATCH –-cpus-per-task=$N --output="a b/%A_%a.out" --signal=B:USR1@60
#SBATCH hetjob
#SBATCH --mem-per-gpu=8G --gpus-per-task=1 --ntasks-per-node=3 --exclusive -C "a|b"
#PBS -l walltime=1:00:00
module load cuda; conda activate x # batchwright: ignore conda
export OMP_NUM_THREADS=$((SLURM_CPUS_PER_TASK / 2)) T=4
for i in $(seq 3); do srun -n1 -c 2 bwa -t $T "${i:-`date`}" > o.$i 2>&1 & done
case $x in a|b) mpirun -np 16 gmx_mpi mdrun -ntomp 4 ;; esac
cat <<-'E' | python
	%mem=4GB
	E
#SBATCH --time=10
cd $SLURM_TMPDIR && pip install x; sleep 600
