#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>
#include <utility>

namespace closeup {

/// Runs work off the GUI thread. The newest request wins: starting again asks the earlier work to stop, and nothing
/// that it posts afterwards arrives. The work must capture values, never widgets' state by reference.
class BackgroundJob : public QObject {
    Q_OBJECT
public:
    struct Context {
        std::stop_token stop;
        /// Runs a function on the GUI thread, if this work is still wanted by then. Any thread may call it.
        std::function<void(std::function<void()>)> post;
    };

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Stops the work and waits for it.
    ~BackgroundJob() override;

    void start(std::function<void(const Context&)> work);
    /// Hands what `work(stop)` returns to `use`, on the GUI thread.
    template <class Work, class Use>
    void start(Work work, Use use) {
        start(handingOver(std::move(work), std::move(use)));
    }
    /// As start, but work that is running finishes first, and only the newest request waits for it. So requests that
    /// come faster than they are done still get answers.
    template <class Work, class Use>
    void startNext(Work work, Use use) {
        next_ = handingOver(std::move(work), std::move(use));
        if (!isRunning_)
            start(std::exchange(next_, {}));
    }
    void cancel();
    bool isRunning() const { return isRunning_; }

Q_SIGNALS:
    void runningChanged(bool isRunning);
    /// The work, or something that it posted, threw an InputError or another exception.
    void failed(const QString& message);

private:
    template <class Work, class Use>
    static std::function<void(const Context&)> handingOver(Work work, Use use) {
        return [work = std::move(work), use = std::move(use)](const Context& context) {
            context.post([use, value = work(context.stop)] { use(value); });
        };
    }
    void setRunning(bool isRunning);

    QThreadPool pool_;
    std::stop_source stop_;
    std::function<void(const Context&)> next_;
    bool isRunning_ = false;
};

/// Runs `work`, and returns the message for the user if it throws; nothing if it ends or is cancelled.
std::optional<QString> failureOf(const std::function<void()>& work);

} // namespace closeup
