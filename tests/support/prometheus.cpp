#include "tests/support/prometheus.h"

#include "core/io/text/output_file.h"

#include <QTcpSocket>

#include <stdexcept>

namespace closeup::test {

StandInServer::StandInServer(std::function<QByteArray(const QByteArray&)> answer) {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this, answer = std::move(answer)] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, answer] {
            requests << socket->readAll();
            if (const QByteArray bytes = answer(requests.back()); !bytes.isEmpty()) {
                socket->write(bytes);
                socket->disconnectFromHost();
            }
        });
    });
}

QByteArray StandInServer::http(const QByteArray& status, const QByteArray& body, const QByteArray& headers) {
    return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\n" + headers + "\r\n" + body;
}

RealPrometheus::RealPrometheus(const QByteArray& samples) : url_(StandInServer({}).url()) {
    writeFile(folder_.filePath("samples.txt"), samples + "# EOF\n");
    writeFile(folder_.filePath("config.yml"), "scrape_configs: []\n");
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.start("promtool", {"tsdb", "create-blocks-from", "openmetrics", "samples.txt", "data"});
    if (!process_.waitForFinished() || process_.exitCode() != 0)
        throw std::runtime_error("promtool failed: " + process_.readAll().toStdString());
    process_.start("prometheus",
                   {"--config.file=config.yml", "--storage.tsdb.path=data", "--storage.tsdb.retention.time=99y",
                    "--web.listen-address=" + url_.section("//", 1)});
    for (QByteArray log; !log.contains("Server is ready"); log += process_.readAll()) {
        if (!process_.waitForReadyRead())
            throw std::runtime_error("prometheus did not start: " + log.toStdString());
    }
}

RealPrometheus::~RealPrometheus() {
    process_.kill();
    process_.waitForFinished();
}

} // namespace closeup::test
