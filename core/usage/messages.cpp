// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/messages.h"

namespace bw {
namespace {

using Stage = Message::Stage;

Message row(Stage stage, const char* id, const char* pattern, Severity severity, Text title, Text advice)
{
    return {stage,
            id,
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption),
            severity,
            std::move(title),
            std::move(advice)};
}

Message vague(Message message)
{
    message.isVague = true;
    return message;
}

QList<Message> refusals()
{
    const auto refusal = [](const char* id, const char* pattern, const Text& title, const Text& advice) {
        return row(Stage::Refusal, id, pattern, Severity::Error, title, advice);
    };
    return {
        refusal("job-count-limit", R"(MaxSubmitJob|GrpSubmitJobs|MaxJobs)",
                Text::tr("A limit on the number of jobs is reached"),
                Text::tr("You may have only so many jobs at once, and each task of an array counts. Wait for some to "
                         "end, or submit fewer.")),
        refusal("budget-spent", R"(Grp\w*Minutes)", Text::tr("The project's hours are spent"),
                Text::tr("What is left does not cover this job at its time limit. Ask for less time or fewer cores, or "
                         "ask the project's owner for more hours.")),
        refusal(
            "refused-time", R"(time limit is invalid|MaxWall)", Text::tr("The time limit is too long"),
            Text::tr(
                "Lower --time, or choose a partition or QoS that allows it. To list the limits: sinfo --summarize")),
        refusal("refused-size", R"((QOS|Assoc)(Max|Min|Grp)\w+)", Text::tr("The job's size is outside your limits"),
                Text::tr("The QoS or the account bounds the cores, memory, GPUs or nodes of a job; the message names "
                         "which. Change that request, or the QoS.")),
        refusal("refused-account", "Invalid account", Text::tr("The account is not accepted"),
                Text::tr("It is misspelt, is not yours, or may not use this partition. To list yours: sacctmgr show "
                         "assoc user=$USER")),
        refusal("refused-partition", "Invalid partition|No partition specified",
                Text::tr("The partition is missing or unknown"),
                Text::tr("Give --partition one of the names that this lists: sinfo --summarize")),
        refusal("refused-qos", "Invalid qos", Text::tr("The QoS is not accepted"),
                Text::tr("It is misspelt, or your account may not use it. Remove --qos to get the default one.")),
        refusal("refused-memory", "Memory specification can ?not be satisfied",
                Text::tr("No node has that much memory"),
                Text::tr("Ask for less memory on each node, or for a partition with larger nodes.")),
        vague(refusal(
            "refused-shape",
            "node configuration is not available|More processors requested|(Node|CPU) count specification invalid",
            Text::tr("No node fits the request"),
            Text::tr("It asks for more cores, memory, GPUs or nodes than the partition has. Open the script here to "
                     "see which."))),
        refusal("refused-no-time", "Time limit specification required", Text::tr("A time limit is required"),
                Text::tr("Add one, such as --time=01:00:00 for an hour.")),
        refusal("refused-gpu", "Invalid generic resource", Text::tr("The GPU request is not accepted"),
                Text::tr("The type is misspelt, or this partition has no such GPU. To list them: sinfo "
                         "--Format=partition,gres")),
        refusal("refused-feature", "Invalid feature", Text::tr("The constraint is unknown"),
                Text::tr("No node has that feature. To list them: sinfo --Format=partition,features")),
        refusal(
            "refused-array", "Invalid job array", Text::tr("The array is not accepted"),
            Text::tr(
                "Its range is mistyped, or its last index is above the site's limit. Split it into smaller arrays.")),
        refusal("refused-dependency", "Job dependency problem", Text::tr("The job that it waits for is unknown"),
                Text::tr("That job's number is wrong, or it ended a while ago. Correct or remove --dependency.")),
        refusal("refused-line-endings", "DOS line breaks", Text::tr("The script has Windows line endings"),
                Text::tr("Open the script here and apply its safe fixes.")),
        refusal("refused-not-a-script", "does not look like a batch script|Batch script is empty",
                Text::tr("The file is not a batch script"),
                Text::tr("Its very first line must be #!/bin/bash, and commands must follow.")),
        refusal(
            "refused-option",
            R"(Invalid directive|Invalid --[\w-]+ |mutually exclusive|unrecognized option|invalid option|Invalid numeric)",
            Text::tr("A directive is not accepted"),
            Text::tr("Open the script here: the line is marked, often with a fix.")),
        vague(refusal("refused-policy", "violates accounting/QOS policy",
                      Text::tr("The job goes beyond one of your limits"),
                      Text::tr("It is too long or too large for the account or QoS, or you have too many jobs. The "
                               "line above it, if there is one, names the limit."))),
        vague(refusal("refused", "", Text::tr("sbatch gave a reason of the site's own"),
                      Text::tr("Open the script here to have it checked, or send the message to the site's support."))),
    };
}

QList<Message> reasonsForWaiting()
{
    const auto wait = [](const char* id, const char* pattern, Severity severity, const Text& title,
                         const Text& advice) { return row(Stage::Wait, id, pattern, severity, title, advice); };
    using enum Severity;
    return {
        wait("waits-its-turn", "^(Priority|Resources|None|Nodes required for job)", Advice,
             Text::tr("The job is waiting its turn"),
             Text::tr("Nothing is wrong. Smaller and shorter jobs start sooner. For an estimate: squeue --me --start")),
        wait("dependency-failed", "DependencyNeverSatisfied", Error, Text::tr("The job that it waits for has failed"),
             Text::tr("It will never start. Cancel it with scancel, mend the other job, and submit both again.")),
        wait("waits-as-asked", "^(Dependency|BeginTime|JobArrayTaskLimit|Reservation)$", Advice,
             Text::tr("The job waits as it was told to"),
             Text::tr("It starts once its dependency, start time, reservation or array throttle allows.")),
        wait("waits-for-licence", "^Licenses", Advice, Text::tr("The job waits for a licence"),
             Text::tr("All are in use, or the storage that it declared is closed. It starts when one is free.")),
        wait("job-count-limit", "AssocMaxJobs", Warning, Text::tr("A limit on the number of jobs is reached"),
             Text::tr("You may run only so many jobs at once. This one starts when another of yours ends.")),
        wait("budget-spent", R"(Grp(?!\w*Run)\w*Minutes)", Error, Text::tr("The project's hours are spent"),
             Text::tr("What is left does not cover this job at its time limit. Ask for less time or fewer cores, or "
                      "ask the project's owner for more hours.")),
        wait(
            "waits-forever",
            R"(^Partition(Time|Node)Limit|PartitionConfig|PerJob|PerNode|MaxMemPerLimit|BadConstraints|Invalid|NotAllowed|QOSMin)",
            Error, Text::tr("The job cannot start as it is"),
            Text::tr("It asks for something that its partition, QoS or account does not allow; the reason names it. "
                     "Cancel it, change the request and submit it again.")),
        wait("shared-cap-full", "^(QOS|Assoc|Max)", Advice, Text::tr("You or your group have reached a limit"),
             Text::tr(
                 "Nothing is wrong with the job. It starts when other jobs of yours, or of your group, have ended.")),
        wait("held-by-user", "JobHeldUser", Warning, Text::tr("The job is held"),
             Text::tr("Let it go with scontrol release and its number.")),
        wait("held-by-site", "JobHeldAdmin|held", Warning, Text::tr("The site holds the job"),
             Text::tr("Check your e-mail, or ask the site's support why.")),
        wait("nodes-unavailable", "ReqNodeNotAvail|PartitionDown|PartitionInactive|NodeDown", Advice,
             Text::tr("Its nodes are not available"),
             Text::tr("They are down, or kept for maintenance. A job short enough to end before the maintenance can "
                      "still start.")),
        wait("waits", "", Advice, Text::tr("The job is waiting"),
             Text::tr("The squeue manual explains this reason, under Job Reason Codes.")),
    };
}

QList<Message> messagesOfRuns()
{
    const auto ending = [](const char* pattern, const char* state) {
        Message message = row(Stage::Run, "", pattern, Severity::Error, {}, {});
        message.state = state;
        return message;
    };
    const auto trouble = [](const char* id, const char* pattern, const Text& title, const Text& advice) {
        return row(Stage::Run, id, pattern, Severity::Warning, title, advice);
    };
    return {
        trouble(
            "gpu-out-of-memory", "CUDA (error: )?out of memory|CUDA_ERROR_OUT_OF_MEMORY|HIP out of memory",
            Text::tr("The GPU's own memory ran out"),
            Text::tr("--mem does not change that. Use smaller batches or a smaller model, or a GPU with more memory.")),
        ending(R"(Detected \d+ oom.kill event|exceeded (job |step |virtual )?memory limit|task \d+: Out Of Memory)",
               "OUT_OF_MEMORY"),
        trouble("allocation-failed",
                R"(MemoryError\b|std::bad_alloc|cannot allocate (vector|memory)|java\.lang\.OutOfMemoryError)",
                Text::tr("The program could not get the memory that it wanted"),
                Text::tr("Ask for more memory, raise the program's own limit if it has one, or use a smaller input.")),
        ending("DUE TO TIME LIMIT", "TIMEOUT"),
        ending("DUE TO PREEMPTION", "PREEMPTED"),
        ending("DUE TO JOB REQUEUE", "REQUEUED"),
        ending("DUE TO NODE FAILURE", "NODE_FAIL"),
        trouble(
            "task-failed",
            R"(DUE TO TASK FAILURE|FAILED \(non-zero exit code|tasks? [\d,-]+: (Exited with exit code|Segmentation fault|Aborted))",
            Text::tr("One of the job's processes failed"),
            Text::tr("The program's own error is in the log, above that line.")),
        vague(trouble("would-not-stop", "JOB NOT ENDING WITH SIGNALS", Text::tr("The job's processes would not stop"),
                      Text::tr("That follows another cause, often a stuck file system. If it happens again, tell the "
                               "site's support."))),
        vague(ending(R"(\*\*\* JOB \d+ .*CANCELLED AT)", "CANCELLED")),
        trouble("command-not-found", "slurm_script: (line|ligne) \\d+.*(command not found|commande introuvable)",
                Text::tr("A command was not found"), Text::tr("Load its module in the script, or give its full path.")),
        vague(trouble("program-crashed", R"(Segmentation fault|core dumped|^Traceback \(most recent call last\))",
                      Text::tr("The program crashed"),
                      Text::tr("Its own error is in the log, near that line. More resources seldom help."))),
        vague(trouble("process-killed", R"(slurm_script: line \d+: +\d+ Killed)", Text::tr("A process was killed"),
                      Text::tr("Most often it ran out of memory. seff shows whether the peak was near the request."))),
    };
}

} // namespace

const QList<Message>& knownMessages()
{
    static const QList<Message> all = refusals() + reasonsForWaiting() + messagesOfRuns();
    return all;
}

const Message* messageIn(Stage stage, const QString& text)
{
    const auto found = std::ranges::find_if(knownMessages(), [&](const Message& message) {
        return message.stage == stage && message.pattern.match(text).hasMatch();
    });
    return found == knownMessages().end() ? nullptr : &*found;
}

void addEvent(Job& job, const Message& message, const QString& quotation)
{
    if (std::ranges::any_of(job.detail().events, [&](const Event& event) {
        return event.message == &message || (message.isVague && !event.message->isVague && message.state.isEmpty())
               || (message.isVague && message.id == u"refused");
    })) {
        return;
    }
    job.changeDetail([&](Detail& detail) {
        detail.events.removeIf([&](const Event& event) {
            return event.message->isVague && !event.message->id.isEmpty()
                   && (!message.isVague || event.message->id == u"refused");
        });
        detail.events.append({&message, quotation.simplified().left(200)});
    });
    job.wasKilledForMemory = job.wasKilledForMemory || message.state == u"OUT_OF_MEMORY";
    if (!message.state.isEmpty() && (job.state.isEmpty() || !message.isVague)) {
        job.state = message.state;
    }
}

void addReasonForWaiting(Job& job, QStringView reason)
{
    if (!reason.isEmpty() && job.isIn(u"PENDING")) {
        addEvent(job, *messageIn(Stage::Wait, reason.toString()), reason.toString());
    }
}

bool wasRefused(const Job& job)
{
    return std::ranges::any_of(job.detail().events,
                               [](const Event& event) { return event.message->stage == Stage::Refusal; });
}

} // namespace bw
