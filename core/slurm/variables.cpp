// SPDX-License-Identifier: GPL-3.0-or-later
#include "slurm/variables.h"

namespace bw {

const QStringList& slurmVariables()
{
    static const QStringList names = [] {
        QStringList all = QString("ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN "
                                  "ARRAY_TASK_STEP CLUSTER_NAME CONF CONTAINER "
                                  "CONTAINER_ID CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK CPU_BIND CPU_BIND_LIST "
                                  "CPU_BIND_TYPE CPU_FREQ_REQ DIST_PLANESIZE "
                                  "DISTRIBUTION EXPORT_ENV GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_SOCKET "
                                  "GPUS_PER_TASK GPU_BIND GPU_FREQ GTIDS HET_SIZE HINT "
                                  "HOSTFILE JOBID JOB_ACCOUNT JOB_CONSTRAINTS JOB_CPUS_PER_NODE JOB_DEPENDENCY "
                                  "JOB_END_TIME JOB_GID JOB_GPUS JOB_ID JOB_LICENSES "
                                  "JOB_NAME JOB_NODELIST JOB_NODES JOB_NUM_NODES JOB_PARTITION JOB_QOS JOB_RESERVATION "
                                  "JOB_START_TIME JOB_UID JOB_USER "
                                  "LAUNCH_NODE_IPADDR LOCALID MEM_BIND MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE MPI_TYPE "
                                  "NETWORK NNODES NODEID NODELIST NODE_ALIASES "
                                  "NPROCS NTASKS NTASKS_PER_CORE NTASKS_PER_GPU NTASKS_PER_NODE NTASKS_PER_SOCKET "
                                  "OVERCOMMIT PRIO_PROCESS PROCID PROFILE "
                                  "RESTART_COUNT SHARDS_ON_NODE STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES "
                                  "STEP_NUM_TASKS STEP_TASKS_PER_NODE SUBMIT_DIR "
                                  "SUBMIT_HOST TASKS_PER_NODE TASK_PID THREADS_PER_CORE TMPDIR TOPOLOGY_ADDR "
                                  "TOPOLOGY_ADDR_PATTERN TRES_BIND TRES_PER_TASK UMASK")
                              .split(u' ');
        for (QString& name : all) {
            name.prepend("SLURM_");
        }
        return all << "SLURMD_NODENAME";
    }();
    return names;
}

} // namespace bw
