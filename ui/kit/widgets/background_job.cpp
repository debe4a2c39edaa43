#include "ui/kit/widgets/background_job.h"

#include "core/model/base/cancel.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <mutex>

namespace closeup {
namespace {

/// Held while a function is handed to Qt for another thread, and taken there before the function runs. Qt's own locks
/// give the same order, but ThreadSanitizer cannot see them, and would take every hand-over for a race.
std::mutex handOver;

void awaitHandOver() {
    const std::scoped_lock lock(handOver);
}

} // namespace

std::optional<QString> failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const InputError& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        return Text::tr("Internal error: %1").arg(QString::fromUtf8(error.what()));
    }
    return std::nullopt;
}

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    // One thread for the newest work, and one for work that has not yet noticed that it is unwanted.
    pool_.setMaxThreadCount(2);
}

BackgroundJob::~BackgroundJob() {
    stop_.request_stop();
    pool_.clear();
    pool_.waitForDone();
    awaitHandOver();
}

void BackgroundJob::start(std::function<void(const Context&)> work) {
    stop_.request_stop();
    pool_.clear();
    next_ = {};
    stop_ = {};
    const std::stop_token stop = stop_.get_token();
    const auto post = [this, stop](std::function<void()> use) {
        const std::scoped_lock lock(handOver);
        QMetaObject::invokeMethod(
            this,
            [this, stop, use = std::move(use)] {
                awaitHandOver();
                if (stop.stop_requested())
                    return;
                if (const auto failure = failureOf(use))
                    Q_EMIT failed(*failure);
            },
            Qt::QueuedConnection);
    };
    std::unique_lock lock(handOver);
    pool_.start([this, context = Context{stop, post}, work = std::move(work)] {
        awaitHandOver();
        const std::optional<QString> failure = failureOf([&] { work(context); });
        context.post([this, failure] {
            if (next_)
                start(std::exchange(next_, {}));
            else
                setRunning(false);
            if (failure)
                Q_EMIT failed(*failure);
        });
    });
    lock.unlock();
    setRunning(true);
}

void BackgroundJob::cancel() {
    stop_.request_stop();
    next_ = {};
    setRunning(false);
}

void BackgroundJob::setRunning(bool isRunning) {
    if (std::exchange(isRunning_, isRunning) != isRunning)
        Q_EMIT runningChanged(isRunning);
}

} // namespace closeup
