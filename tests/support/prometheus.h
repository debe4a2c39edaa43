#pragma once

#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

#include <functional>

namespace closeup::test {

/// Answers each request on loopback with whatever `answer` gives, and then hangs up. With nothing it stays silent.
class StandInServer : public QTcpServer {
public:
    explicit StandInServer(std::function<QByteArray(const QByteArray& request)> answer);

    QString url() const { return "http://127.0.0.1:" + QString::number(serverPort()); }
    static QByteArray http(const QByteArray& status, const QByteArray& body, const QByteArray& headers = {});

    QByteArrayList requests;
};

/// Debian's prometheus on loopback, with samples that are given as OpenMetrics text.
class RealPrometheus {
public:
    /// Throws if it does not start.
    explicit RealPrometheus(const QByteArray& samples);
    ~RealPrometheus();

    const QString& url() const { return url_; }

private:
    QTemporaryDir folder_;
    QProcess process_;
    QString url_;
};

} // namespace closeup::test
