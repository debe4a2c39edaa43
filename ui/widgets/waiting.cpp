#include "ui/widgets/waiting.h"

#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace closeup {

void runBehindNotice(QWidget& window, const QString& notice, const std::function<void()>& work) {
    using namespace std::chrono_literals;
    std::future<void> done = std::async(std::launch::async, work);
    const auto endsWithin = [&](std::chrono::milliseconds wait) {
        return done.wait_for(wait) == std::future_status::ready;
    };
    if (!endsWithin(150ms)) {
        QProgressDialog dialog(notice, QString(), 0, 0, &window);
        dialog.setWindowTitle("Closeup");
        QTimer watch;
        watch.callOnTimeout(&dialog, [&] {
            if (endsWithin(0ms))
                dialog.accept();
        });
        watch.start(20ms);
        // Escape closes the notice, but cannot end the work.
        while (!endsWithin(0ms))
            dialog.exec();
    }
    done.get();
}

} // namespace closeup
