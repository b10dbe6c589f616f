# Terms and their meanings. The first name of a term is the one that Batchwright uses. "matches" is a regular
# expression for the words of an explanation that link to it; a term that is in nearly every sentence has none.
format: 1
terms:
  - id: job
    names: {en: "job", fr: "job, tâche, travail", ko: "작업"}
    meaning:
      en: One run of your script on the cluster. You submit it with sbatch; it waits in the queue, runs, and ends.
      fr: Une exécution de votre script sur la grappe. Vous le soumettez avec sbatch ; il attend dans la file, s’exécute, puis se termine. On dit « tâche » au Québec et « travail » à l’IDRIS.
      ko: 클러스터에서 스크립트를 한 번 실행하는 단위입니다. sbatch 명령으로 제출하면 큐에서 기다렸다가 실행되고 종료됩니다.
  - id: job-script
    names: {en: "job script", fr: "script de job, script de soumission, script de tâche", ko: "작업 스크립트"}
    matches: {en: "job scripts?", fr: "scripts? de (?:job|soumission)", ko: "작업 스크립트"}
    meaning:
      en: |
        A text file that says what a job needs, in its #SBATCH lines, and then what it runs.
      fr: |
        Un fichier texte qui dit ce dont un job a besoin, dans ses lignes #SBATCH, puis ce qu’il exécute.
      ko: |
        #SBATCH 줄에 필요한 자원을 적고, 그 아래에 실행할 명령을 적은 텍스트 파일입니다.
  - id: directive
    names: {en: "directive", fr: "directive", ko: "지시문"}
    matches: {en: "directives?", fr: "directives?", ko: "지시문"}
    meaning:
      en: |
        A line that starts with #SBATCH. Slurm reads these only until the script's first command.
      fr: |
        Une ligne qui commence par #SBATCH. Slurm ne les lit que jusqu’à la première commande du script.
      ko: |
        #SBATCH로 시작하는 줄입니다. Slurm은 스크립트의 첫 명령이 나오기 전까지만 이 줄을 읽습니다.
  - id: cluster
    names: {en: "cluster", fr: "grappe, calculateur", ko: "클러스터"}
    meaning:
      en: Many computers, called nodes, that are shared among users by a scheduler.
      fr: Un ensemble d’ordinateurs, appelés nœuds, qu’un ordonnanceur partage entre les utilisateurs.
      ko: 노드라고 부르는 여러 컴퓨터를 스케줄러를 통해 여러 사용자가 함께 쓰는 시스템입니다.
  - id: scheduler
    names: {en: "scheduler, Slurm", fr: "ordonnanceur, Slurm", ko: "스케줄러, Slurm"}
    matches: {en: "scheduler", fr: "ordonnanceur", ko: "스케줄러"}
    meaning:
      en: The program that decides when and where each job runs. Slurm is the commonest one.
      fr: Le programme qui décide quand et où chaque job s’exécute. Slurm est le plus répandu.
      ko: 각 작업을 언제 어디서 실행할지 정하는 프로그램입니다. Slurm이 가장 널리 쓰입니다.
  - id: queue
    names: {en: "queue", fr: "file d’attente", ko: "큐"}
    matches: {en: "queues?", fr: "files? d’attente", ko: "큐"}
    meaning:
      en: Where jobs wait for resources. Their order depends on priority, and a small, short job can slip into a gap.
      fr: L’endroit où les jobs attendent des ressources. Leur ordre dépend de la priorité, et un job petit et court peut se glisser dans un creux.
      ko: 작업이 자원을 기다리는 곳입니다. 순서는 우선순위에 따라 정해지며, 작고 짧은 작업은 빈틈에 먼저 들어갈 수 있습니다.
  - id: priority
    names: {en: "priority, fair-share", fr: "priorité, juste part", ko: "우선순위, Fairshare"}
    matches: {en: "priority|fair-?share", fr: "priorité|juste part", ko: "우선순위"}
    meaning:
      en: A job's rank in the queue. At most sites, the more that your group has been charged lately, the lower it is.
      fr: Le rang d’un job dans la file d’attente. Dans la plupart des centres, plus votre groupe a consommé récemment, plus sa priorité baisse.
      ko: 큐에서 작업의 순위입니다. 대부분의 센터에서는 그룹의 최근 사용량이 많을수록 낮아집니다.
  - id: node
    names: {en: "node, compute node", fr: "nœud, nœud de calcul", ko: "노드, 계산 노드"}
    matches: {en: "(?:compute )?nodes?", fr: "nœuds?(?: de calcul)?", ko: "(?:계산 )?노드"}
    meaning:
      en: One computer of the cluster, with its own cores, memory and perhaps GPUs. Only programs written for it, usually with MPI, can use several.
      fr: Un ordinateur de la grappe, avec ses propres cœurs, sa mémoire et parfois des GPU. Seuls les programmes écrits pour cela, en général avec MPI, peuvent en utiliser plusieurs.
      ko: 클러스터를 이루는 컴퓨터 한 대로, 자체 코어와 메모리가 있고 GPU가 있기도 합니다. 여러 노드를 쓰려면 프로그램이 MPI 등으로 그렇게 작성되어 있어야 합니다.
  - id: login-node
    names: {en: "login node", fr: "nœud de connexion, frontale", ko: "로그인 노드"}
    matches: {en: "login nodes?", fr: "nœuds? de connexion|frontales?", ko: "로그인 노드"}
    meaning:
      en: The computer that you connect to, to edit files and submit jobs. Everyone shares it, so it is not for computing.
      fr: |
        L’ordinateur auquel vous vous connectez pour modifier des fichiers et soumettre des jobs. Tout le monde le partage : il ne sert pas à calculer.
      ko: 파일을 편집하고 작업을 제출하기 위해 접속하는 컴퓨터입니다. 모두가 함께 쓰므로 계산에 사용하면 안 됩니다.
  - id: core
    names: {en: "core, CPU", fr: "cœur, CPU", ko: "코어, CPU"}
    matches: {en: "cores?", fr: "cœurs?", ko: "코어"}
    meaning:
      en: The part of a processor that runs one thing at a time. Slurm's options call it a CPU.
      fr: La partie d’un processeur qui exécute une chose à la fois. Les options de Slurm l’appellent CPU.
      ko: 프로세서에서 한 번에 한 가지 일을 실행하는 단위입니다. Slurm 옵션에서는 CPU라고 부릅니다.
  - id: hyperthreading
    names: {en: "hyperthreading", fr: "hyperthreading", ko: "하이퍼스레딩"}
    matches: {en: "hyperthread(?:s|ing)?|hardware threads?", fr: "hyperthread(?:s|ing)?|threads? matériels?", ko: "하이퍼스레[드딩]|하드웨어 스레드"}
    meaning:
      en: One physical core that shows as two CPUs. The two share the core, so they are seldom much faster than one.
      fr: Un cœur physique qui apparaît comme deux CPU. Les deux se partagent le cœur et sont donc rarement beaucoup plus rapides qu’un seul.
      ko: 물리 코어 하나가 CPU 두 개로 보이는 기능입니다. 둘이 한 코어를 나누어 쓰므로 하나일 때보다 크게 빨라지는 경우는 드뭅니다.
  - id: process
    names: {en: "process, task", fr: "processus, tâche MPI", ko: "프로세스, task"}
    matches: {en: "process(?:es)?", fr: "processus", ko: "프로세스"}
    meaning:
      en: One running copy of a program, with its own memory. Slurm calls it a task, and --ntasks sets their number.
      fr: Une copie d’un programme en cours d’exécution, avec sa propre mémoire. Slurm l’appelle « task », et --ntasks en fixe le nombre. En France, on dit aussi « tâche », mot qui désigne un job entier au Québec.
      ko: 자체 메모리를 가지고 실행 중인 프로그램 하나입니다. Slurm에서는 task라고 부르며 --ntasks 옵션으로 개수를 정합니다.
  - id: thread
    names: {en: "thread", fr: "thread, fil d’exécution", ko: "스레드"}
    matches: {en: "threads?", fr: "threads?|fils? d’exécution", ko: "스레드"}
    meaning:
      en: A strand of work inside a process. Threads share their memory, so they stay on one node. Give each a core with --cpus-per-task.
      fr: Une suite d’instructions qui s’exécute à l’intérieur d’un processus. Les threads partagent leur mémoire et restent donc sur un même nœud. Donnez un cœur à chacun avec --cpus-per-task.
      ko: 프로세스 안에서 실행되는 계산의 흐름입니다. 스레드는 메모리를 공유하므로 한 노드 안에서만 실행됩니다. --cpus-per-task 옵션으로 스레드마다 코어를 하나씩 주십시오.
  - id: serial
    names: {en: "serial program", fr: "programme séquentiel", ko: "순차 프로그램"}
    matches: {en: "serial", fr: "séquentiel(?:le)?s?", ko: "순차"}
    meaning:
      en: A program that uses one core, however many it is given.
      fr: Un programme qui utilise un seul cœur, quel que soit le nombre qu’on lui donne.
      ko: 코어를 아무리 많이 받아도 1개만 사용하는 프로그램입니다.
  - id: mpi
    names: {en: "MPI", fr: "MPI", ko: "MPI"}
    matches: {en: "MPI", fr: "MPI", ko: "MPI"}
    meaning:
      en: A way for the processes of one program to work together by sending messages, on one node or many. srun or mpirun starts them.
      fr: Un moyen pour les processus d’un programme de coopérer en s’envoyant des messages, sur un ou plusieurs nœuds. srun ou mpirun les lance.
      ko: 한 프로그램의 여러 프로세스가 메시지를 주고받으며 하나 이상의 노드에서 함께 계산하는 방식입니다. srun 또는 mpirun 명령으로 시작합니다.
  - id: openmp
    names: {en: "OpenMP", fr: "OpenMP", ko: "OpenMP"}
    matches: {en: "OpenMP", fr: "OpenMP", ko: "OpenMP"}
    meaning:
      en: A common way for a program to use threads. The variable OMP_NUM_THREADS says how many.
      fr: Un moyen courant pour un programme d’utiliser des threads. La variable OMP_NUM_THREADS en donne le nombre.
      ko: 프로그램이 스레드를 사용하는 대표적인 방식입니다. 스레드 수는 OMP_NUM_THREADS 환경변수로 정합니다.
  - id: hybrid
    names: {en: "hybrid job", fr: "job hybride", ko: "하이브리드 작업"}
    matches: {en: "hybrid", fr: "hybrides?", ko: "하이브리드"}
    meaning:
      en: A job with several MPI processes, each of which has several threads.
      fr: Un job à plusieurs processus MPI, dont chacun a plusieurs threads.
      ko: 여러 MPI 프로세스가 각각 여러 스레드를 사용하는 작업입니다.
  - id: array
    names: {en: "job array", fr: "vecteur de jobs, vecteur de tâches", ko: "작업 배열"}
    matches: {en: "(?:job )?arrays?", fr: "vecteurs?(?: de jobs)?", ko: "(?:작업 )?배열"}
    meaning:
      en: One script that is run once for each number of a range, as separate jobs. The resources that it asks for are for each of them.
      fr: Un script exécuté une fois pour chaque numéro d’une plage, dans des jobs séparés. Les ressources demandées valent pour chacun d’eux.
      ko: 하나의 스크립트를 범위 안의 번호마다 별도의 작업으로 실행하는 방식입니다. 요청한 자원은 각 작업에 따로 적용됩니다.
  - id: interactive
    names: {en: "interactive job", fr: "job interactif, tâche interactive", ko: "인터랙티브 작업"}
    matches: {en: "interactive (?:jobs?|session)", fr: "jobs? interactifs?|session interactive", ko: "인터랙티브 (?:작업|세션)"}
    meaning:
      en: A job that gives you a prompt on a compute node. It is charged until you type exit or its time limit ends, even while you do nothing.
      fr: Un job qui vous donne une invite de commande sur un nœud de calcul. Il est décompté jusqu’à ce que vous tapiez exit ou que sa limite de temps soit atteinte, même quand vous ne faites rien.
      ko: 계산 노드에서 직접 명령을 입력할 수 있는 작업입니다. 아무것도 하지 않아도 exit 명령을 입력하거나 시간 제한에 이를 때까지 과금됩니다.
  - id: step
    names: {en: "job step", fr: "étape de job", ko: "작업 스텝"}
    matches: {en: "(?:job )?steps?", fr: "étapes?", ko: "스텝"}
    meaning:
      en: A part of a job, which is the script itself or what one srun starts. sacct shows a row for each.
      fr: Une partie d’un job, soit le script lui-même, soit ce que lance un srun. sacct affiche une ligne pour chacune.
      ko: 작업 안의 실행 단위로, 스크립트 자체이거나 srun 명령 하나가 시작한 실행입니다. sacct 출력에는 스텝마다 한 행이 표시됩니다.
  - id: time-limit
    names: {en: "time limit, wall time", fr: "limite de temps, walltime", ko: "시간 제한, 최대 작업 수행 시간, walltime"}
    matches: {en: "time limits?", fr: "limites? de temps", ko: "시간 제한"}
    meaning:
      en: The longest that a job may run before Slurm kills it. Only the time that it really runs is charged.
      fr: La durée maximale d’un job avant que Slurm ne l’arrête. Seul le temps réellement écoulé est décompté.
      ko: 작업이 실행될 수 있는 최대 시간으로, 이를 넘으면 Slurm이 강제 종료합니다. 과금은 실제 실행 시간에 대해서만 이루어집니다.
  - id: checkpoint
    names: {en: "checkpoint", fr: "point de contrôle, point de reprise", ko: "체크포인트"}
    matches: {en: "checkpoints?", fr: "points? de (?:contrôle|reprise)", ko: "체크포인트"}
    meaning:
      en: A file in which a program saves its progress, so that a later job can go on from there.
      fr: Un fichier où un programme enregistre son avancement, pour qu’un job suivant puisse reprendre de là.
      ko: 프로그램이 진행 상태를 저장해 두는 파일로, 다음 작업이 그 지점부터 이어서 실행할 수 있습니다.
  - id: out-of-memory
    names: {en: "out of memory, OOM", fr: "mémoire insuffisante, OOM", ko: "메모리 부족, OOM"}
    matches: {en: "out of memory|OOM", fr: "manqué? de mémoire|OOM", ko: "메모리 부족"}
    meaning:
      en: A job that uses more memory than it was given is killed. Its state is then OUT_OF_MEMORY.
      fr: Un job qui utilise plus de mémoire qu’il n’en a reçu est arrêté. Son état est alors OUT_OF_MEMORY.
      ko: 할당량보다 많은 메모리를 사용한 작업은 강제 종료되며, 상태는 OUT_OF_MEMORY로 표시됩니다.
  - id: partition
    names: {en: "partition", fr: "partition", ko: "파티션"}
    matches: {en: "partitions?", fr: "partitions?", ko: "파티션"}
    meaning:
      en: A group of nodes with its own queue and limits. Some sites choose it for you.
      fr: Un groupe de nœuds avec sa propre file d’attente et ses limites. Certains centres la choisissent pour vous.
      ko: 자체 큐와 제한이 있는 노드의 묶음입니다. 센터에 따라 자동으로 선택되기도 합니다.
  - id: qos
    names: {en: "quality of service, QoS", fr: "qualité de service, QoS", ko: "QoS, 서비스 품질"}
    matches: {en: "QoS|quality of service", fr: "QoS|qualité de service", ko: "QoS"}
    meaning:
      en: A named set of limits and a priority, such as one for short tests and one for long jobs.
      fr: Un ensemble nommé de limites et une priorité, par exemple pour les essais courts ou pour les longs jobs.
      ko: 짧은 시험용, 장시간 작업용처럼 제한과 우선순위를 묶어 이름을 붙인 것입니다.
  - id: account
    names: {en: "account", fr: "compte, projet", ko: "계정"}
    matches: {en: "accounts?", fr: "(?<=[Ll]e |[Uu]n |otre |[Cc]e |[ad]u |[lds]es )comptes?", ko: "계정"}
    meaning:
      en: The project that a job is charged to. It is not your login name.
      fr: Le projet sur lequel un job est décompté. Ce n’est pas votre identifiant de connexion.
      ko: 작업이 과금되는 프로젝트입니다. 로그인에 쓰는 사용자 계정과는 다릅니다.
  - id: reservation
    names: {en: "reservation", fr: "réservation", ko: "예약"}
    matches: {en: "reservations?", fr: "réservations?", ko: "(?!)"}
    meaning:
      en: Nodes that the site has set aside for a time, such as for a workshop. Jobs that name it are refused once it has ended.
      fr: Des nœuds que le centre a mis de côté pour un temps, par exemple pour un atelier. Une fois la réservation terminée, les jobs qui la demandent sont refusés.
      ko: 워크숍 등을 위해 센터가 일정 기간 따로 확보해 둔 노드입니다. 예약이 끝난 뒤에는 그 예약을 지정한 작업이 거부됩니다.
  - id: charge
    names: {en: "charge", fr: "décompte", ko: "과금"}
    meaning:
      en: What a job takes from your project's hours or priority. It follows what the job holds, used or not, and how long it runs.
      fr: Ce qu’un job retire aux heures ou à la priorité de votre projet. Il dépend de ce que le job occupe, utilisé ou non, et de sa durée.
      ko: 작업 때문에 프로젝트의 할당 시간이나 우선순위에서 차감되는 양입니다. 사용 여부와 관계없이 점유한 자원과 실행 시간에 따라 정해집니다.
  - id: core-equivalent
    names: {en: "core-equivalent", fr: "équivalent-cœur", ko: "코어 환산량"}
    matches: {en: "core-equivalents?", fr: "équivalents?-cœurs?", ko: "코어 환산(?:량| 시간)?"}
    meaning:
      en: |
        A core with its share of the node's memory. A job counts for its cores or its shares of memory, whichever is more: at 4 GB a share, 2 cores with 32 GB count as 8.
      fr: |
        Un cœur avec sa part de la mémoire du nœud. Un job compte pour ses cœurs ou pour ses parts de mémoire, selon le plus grand des deux : à 4 Go la part, 2 cœurs avec 32 Go comptent pour 8.
      ko: 코어 1개와 그 몫의 노드 메모리를 묶은 단위입니다. 코어 수와, 메모리를 코어 수로 환산한 값 중 큰 쪽이 적용됩니다. 코어당 몫이 4 GB이면 코어 2개와 32 GB의 환산량은 8입니다.
  - id: core-hour
    names: {en: "core-hour", fr: "heure-cœur, heure CPU", ko: "코어 시간"}
    matches: {en: "core-hours?|CPU hours?", fr: "heures?-cœurs?|heures? CPU", ko: "코어 시간|CPU 시간"}
    meaning:
      en: One core held for one hour.
      fr: Un cœur réservé pendant une heure.
      ko: 코어 1개를 1시간 동안 점유한 양입니다.
  - id: gpu
    names: {en: "GPU", fr: "GPU, carte graphique", ko: "GPU"}
    meaning:
      en: A processor for many small calculations at once, with memory of its own. A program uses it only if it was written to.
      fr: Un processeur fait pour mener beaucoup de petits calculs à la fois, avec sa propre mémoire. Un programme ne s’en sert que s’il a été écrit pour cela.
      ko: 수많은 작은 계산을 동시에 처리하는 프로세서로, 자체 메모리가 있습니다. GPU용으로 작성된 프로그램이어야 GPU를 사용합니다.
  - id: gpu-hour
    names: {en: "GPU hour", fr: "heure GPU", ko: "GPU 시간"}
    matches: {en: "GPU hours?", fr: "heures? GPU", ko: "GPU 시간"}
    meaning:
      en: One GPU held for one hour. Cores or memory beyond a GPU's share can count as more GPUs.
      fr: Un GPU réservé pendant une heure. Des cœurs ou de la mémoire au-delà de la part d’un GPU peuvent compter comme des GPU en plus.
      ko: GPU 1개를 1시간 동안 점유한 양입니다. GPU 몫을 넘는 코어나 메모리는 GPU를 더 쓴 것으로 계산될 수 있습니다.
  - id: rgu
    names: {en: "reference GPU unit, RGU", fr: "unité GPU de référence, UGR", ko: "RGU, 기준 GPU 단위"}
    matches: {en: "RGUs?", fr: "UGR", ko: "RGU"}
    meaning:
      en: The Alliance's unit for comparing GPUs. A faster or larger GPU counts for more; an A100 of 40 GB counts for 4.
      fr: L’unité de l’Alliance pour comparer les GPU. Un GPU plus rapide ou plus grand compte davantage ; un A100 de 40 Go compte pour 4.
      ko: Alliance가 GPU를 비교할 때 쓰는 단위입니다. 빠르거나 큰 GPU일수록 값이 크며, 40 GB A100은 4입니다.
  - id: sru
    names: {en: "SRU", fr: "SRU", ko: "SRU, 과금 시간"}
    matches: {en: "SRU", fr: "SRU", ko: "SRU"}
    meaning:
      en: KISTI's unit of charge. Each kind of node has its own rate for an hour.
      fr: L’unité de décompte du KISTI. Chaque type de nœud a son propre tarif horaire.
      ko: KISTI의 과금 단위입니다. 노드 종류마다 시간당 과금 요율이 다릅니다.
  - id: mig
    names: {en: "MIG instance", fr: "instance MIG, GPU multi-instances", ko: "MIG 인스턴스"}
    matches: {en: "MIG", fr: "MIG", ko: "MIG"}
    meaning:
      en: A part of a GPU, with its own memory, that is asked for like a small GPU and costs less.
      fr: Une fraction de GPU, avec sa propre mémoire, qui se demande comme un petit GPU et coûte moins cher.
      ko: 자체 메모리를 가진 GPU의 일부로, 작은 GPU처럼 요청하며 과금이 더 적습니다.
  - id: mps
    names: {en: "MPS", fr: "MPS", ko: "MPS"}
    matches: {en: "MPS", fr: "MPS", ko: "MPS"}
    meaning:
      en: NVIDIA's service that lets several of your processes compute on one GPU at the same time.
      fr: Le service de NVIDIA qui permet à plusieurs de vos processus de calculer en même temps sur un même GPU.
      ko: 여러 프로세스가 GPU 하나에서 동시에 계산할 수 있게 하는 NVIDIA의 서비스입니다.
  - id: module
    names: {en: "module", fr: "module", ko: "모듈"}
    matches: {en: "modules?", fr: "modules?", ko: "모듈"}
    meaning:
      en: A program that the site has installed. The command module load makes it available to your script.
      fr: Un logiciel installé par le centre. La commande module load le rend disponible dans votre script.
      ko: 센터에서 설치해 둔 소프트웨어입니다. module load 명령을 실행하면 스크립트에서 사용할 수 있습니다.
  - id: virtual-environment
    names: {en: "virtual environment", fr: "environnement virtuel", ko: "가상 환경"}
    matches: {en: "virtual environments?", fr: "environnements? virtuels?", ko: "가상 ?환경"}
    meaning:
      en: A folder with its own Python packages, kept apart from those of your other projects.
      fr: Un dossier avec ses propres paquets Python, séparés de ceux de vos autres projets.
      ko: 다른 프로젝트와 분리하여 Python 패키지를 따로 설치해 두는 디렉터리입니다.
  - id: efficiency
    names: {en: "efficiency", fr: "efficacité", ko: "효율"}
    matches: {en: "efficiency", fr: "efficacité", ko: "효율(?!적)"}
    meaning:
      en: The share of what a job held that it used. CPU efficiency is the cores' busy time over the time that they were held.
      fr: La part des ressources réservées qu’un job a réellement utilisée. L’efficacité CPU est le temps de travail des cœurs divisé par le temps où ils étaient réservés.
      ko: 작업이 점유한 자원 중 실제로 사용한 비율입니다. CPU 효율은 코어가 일한 시간을 점유한 시간으로 나눈 값입니다.
  - id: seff
    names: {en: "seff", fr: "seff", ko: "seff"}
    matches: {en: "seff", fr: "seff", ko: "seff"}
    meaning:
      en: |
        The command that sums up a finished job: its state, CPU efficiency, run time and peak memory.
      fr: |
        La commande qui résume un job terminé : son état, son efficacité CPU, sa durée et son pic de mémoire.
      ko: 끝난 작업의 상태, CPU 효율, 실행 시간, 최대 메모리 사용량을 요약해 주는 명령입니다.
  - id: sacct
    names: {en: "sacct", fr: "sacct", ko: "sacct"}
    matches: {en: "sacct", fr: "sacct", ko: "sacct"}
    meaning:
      en: The command that lists past jobs from Slurm's records, with the columns that you choose.
      fr: La commande qui liste les jobs passés d’après la comptabilité de Slurm, avec les colonnes de votre choix.
      ko: Slurm의 기록에서 지난 작업을 원하는 열과 함께 나열하는 명령입니다.
  - id: sbatch
    names: {en: "sbatch", fr: "sbatch", ko: "sbatch"}
    matches: {en: "sbatch", fr: "sbatch", ko: "sbatch"}
    meaning:
      en: The command that submits a job script, and answers with the job's number.
      fr: La commande qui soumet un script et répond par le numéro du job.
      ko: 작업 스크립트를 제출하고 작업 ID를 알려 주는 명령입니다.
  - id: srun
    names: {en: "srun", fr: "srun", ko: "srun"}
    matches: {en: "srun", fr: "srun", ko: "srun"}
    meaning:
      en: The command that starts a program inside a job, once for each of its processes.
      fr: La commande qui lance un programme dans un job, une fois pour chacun de ses processus.
      ko: 작업 안에서 프로그램을 프로세스 수만큼 시작하는 명령입니다.
