// Prometheus's instant queries: https://prometheus.io/docs/prometheus/latest/querying/api/

#include "core/io/evidence/prometheus.h"

#include "core/io/evidence/exporters.h"
#include "core/io/json/json.h"
#include "core/model/base/cancel.h"
#include "core/model/base/text.h"
#include "core/model/fabric/spelling.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace closeup {
namespace {

constexpr qint64 largestAnswerBytes = 200'000'000;
/// Proxies refuse long addresses, so a longer query goes in the body.
constexpr qsizetype longestGetBytes = 2000;

std::pair<Counter, QString> parseQuery(const QString& line) {
    const qsizetype counter = counterKeys().indexOf(line.section(u'=', 0, 0).trimmed());
    const QString query = line.section(u'=', 1).trimmed();
    if (counter < 0 || query.isEmpty())
        throw InputError(
            Text::tr("%1 is not COUNTER=QUERY, with one of %2").arg(quoted(line), counterKeys().join(", ")));
    return {static_cast<Counter>(counter), query};
}

class PrometheusClient {
public:
    PrometheusClient(const QString& url, const FetchOptions& options) : url_(url), options_(options) {
        network_.setProxy(QNetworkProxy::NoProxy);
        network_.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    }

    /// The answer of a query that succeeded.
    Json ask(const QString& query, std::optional<double> atS) {
        QByteArray form = "query=" + QUrl::toPercentEncoding(query);
        if (atS)
            form += "&time=" + QByteArray::number(*atS, 'f', 3);
        const std::unique_ptr<QNetworkReply> reply(send(form));
        await(*reply);
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        Json answer;
        try {
            answer = parseJson(reply->readAll());
        } catch (const InputError&) {
            answer = Json();
        }
        if (const Json* error = answer.isObject() ? answer.find("error") : nullptr; error != nullptr && error->isText())
            throw InputError(Text::tr("the server refused %1: %2").arg(quoted(query), error->text().left(300)));
        if (status == 401 || status == 403)
            throw InputError(Text::tr("the server denies access (HTTP %1). A token is taken from %2")
                                 .arg(status)
                                 .arg(tokenVariable));
        if (reply->error() != QNetworkReply::NoError)
            throw InputError(status >= 300 ? Text::tr("the server answered with HTTP %1").arg(status)
                                           : reply->errorString());
        if (!answer.isObject() || answer.find("data") == nullptr)
            throw InputError(Text::tr("the answer is cut short, or is not that of a Prometheus server"));
        return answer;
    }

private:
    QNetworkReply* send(const QByteArray& form) {
        QUrl url = url_.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveQuery | QUrl::RemoveFragment);
        url.setPath((url.path() == u"/" ? QString() : url.path()) + "/api/v1/query");
        const bool isShort = form.size() <= longestGetBytes;
        if (isShort)
            url.setQuery(QString::fromLatin1(form));
        QNetworkRequest request(url);
        if (const QByteArray token = qgetenv(tokenVariable).trimmed(); !token.isEmpty())
            request.setRawHeader("Authorization", "Bearer " + token);
        if (isShort)
            return network_.get(request);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/x-www-form-urlencoded");
        return network_.post(request, form);
    }

    void await(const QNetworkReply& reply) const {
        constexpr int lookEveryMs = 50;
        QEventLoop loop;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        tick.start(lookEveryMs);
        for (const QDeadlineTimer deadline(options_.patience); !reply.isFinished(); loop.exec()) {
            throwIfCancelled(options_.stop);
            if (deadline.hasExpired())
                throw InputError(Text::tr("the server did not answer within %1")
                                     .arg(formatDuration(std::chrono::duration<double>(options_.patience).count())));
            if (reply.bytesAvailable() > largestAnswerBytes)
                throw InputError(
                    Text::tr("the answer is larger than %1: narrow the query").arg(formatBytes(largestAnswerBytes)));
        }
    }

    QUrl url_;
    const FetchOptions& options_;
    QNetworkAccessManager network_;
};

/// Returns the time for which the server answered, if it had any series.
std::optional<double> addSeries(const Json& answer, Counter counter, CounterLog& log) {
    const Json& data = *answer.find("data");
    const Json* type = data.find("resultType");
    const Json* result = data.find("result");
    if (type == nullptr || result == nullptr || type->text() != u"vector")
        throw InputError(Text::tr("a query must give one value for each port, and no range or single number"));
    if (const Json* warnings = answer.find("warnings"); warnings != nullptr && warnings->isArray()) {
        for (const QString& warning : warnings->texts())
            log.assume(Text::tr("The server warns, so the readings may be incomplete: %1")
                           .arg(warning.simplified().left(300)));
    }
    std::optional<double> timeS;
    for (const Json& series : result->items()) {
        const Json* metric = series.find("metric");
        const Json* point = series.find("value");
        if (metric == nullptr || point == nullptr || point->items().size() != 2)
            throw InputError(Text::tr("the answer is cut short, or is not that of a Prometheus server"));
        QMap<QString, QString> labels;
        for (const auto& [key, value] : metric->members())
            labels.insert(key, value.text());
        bool isNumber = false;
        const double value = point->items()[1].text().toDouble(&isNumber);
        timeS = point->items()[0].number(0, latestMomentS);
        log.add(log.findPort(portOfSeries(labels, log.lookup())), counter,
                {.value = isNumber ? value : CounterValue::unknown,
                 .kind = counter >= Counter::RxPauseFrames ? CounterValue::Kind::Change : CounterValue::Kind::PerSecond,
                 .timeS = *timeS,
                 .isPart = true});
    }
    return timeS;
}

} // namespace

bool isServerUrl(const QString& text) {
    return text.startsWith("http://", Qt::CaseInsensitive) || text.startsWith("https://", Qt::CaseInsensitive);
}

void validateServer(const CounterServer& server) {
    const QUrl url(server.url, QUrl::StrictMode);
    if (!url.userInfo().isEmpty() || url.hasQuery())
        throw InputError(Text::tr("the address would be saved with the scenario, so it may hold no password or query. "
                                  "Put a token in %1")
                             .arg(tokenVariable));
    if (!isServerUrl(server.url) || !url.isValid() || url.host().isEmpty())
        throw InputError(Text::tr("%1 is no address such as http://prometheus:9090").arg(quoted(server.url)));
    for (const QString& line : server.queries)
        parseQuery(line);
}

QStringList readyQueries() {
    static const QRegularExpression plainName(R"(^\w+$)");
    QStringList queries;
    for (const auto& [name, counter, stuckAt] : exporterMetrics()) {
        const QString series =
            QString(name).contains(plainName) ? name : QStringLiteral("{__name__=~\"%1\"}").arg(name);
        // irate takes the last two samples however old they are, so the series must also be there now.
        const QString query = counter >= Counter::RxPauseFrames ? QStringLiteral("round(increase(%1[1h]))")
                                                                : QStringLiteral("irate(%1[5m]) and %1");
        queries << counterKeys()[static_cast<int>(counter)] + u'=' + query.arg(series) +
                       (stuckAt > 0 ? " != " + QString::number(stuckAt, 'f', 0) : QString());
    }
    return queries;
}

QString withDeviceNames(QString query, const Fabric& fabric) {
    if (!query.contains("$devices"))
        return query;
    static const QRegularExpression special(R"(([\\.+*?()|\[\]{}^$]))");
    QStringList names;
    for (const NodeId node : fabric.nodes()) {
        const UnitId server = fabric.isEndpoint(node) ? fabric.serverOf(node) : UnitId();
        names << shortDeviceName(server.valid() ? fabric.unit(server).name : fabric.node(node).name);
    }
    names.removeDuplicates();
    for (QString& name : names)
        name.replace(special, "\\\\1");
    // Any domain or port may follow a name. PromQL's strings have JSON's escapes.
    const Json pattern(QString(u'(' + names.join(u'|') + ")([.:].*)?"));
    return query.replace("$devices", QString::fromUtf8(formatJson(pattern).trimmed()));
}

void fetchCounters(const CounterServer& server, const FetchOptions& options, const Fabric& fabric, CounterLog& log) {
    validateServer(server);
    PrometheusClient client(server.url, options);
    log.beginSource(server.url);
    std::optional<double> answeredAtS;
    try {
        for (const QString& line : server.queries.isEmpty() ? readyQueries() : server.queries) {
            const auto [counter, query] = parseQuery(line);
            // All are asked for the moment of the first answer, which is by the server's clock.
            const Json answer = client.ask(withDeviceNames(query, fabric), options.atS ? options.atS : answeredAtS);
            if (const std::optional<double> timeS = addSeries(answer, counter, log))
                answeredAtS = timeS;
        }
    } catch (const InputError& error) {
        throw InputError({server.url}, error.cause());
    }
    if (!answeredAtS)
        throw InputError({server.url}, Text::tr("no query found any series at that time"));
    if (server.queries.isEmpty())
        log.assume(
            Text::tr("Rates are those between the last two scrapes. Errors and downs are those of the last hour."));
}

} // namespace closeup
