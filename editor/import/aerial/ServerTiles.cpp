#include "editor/import/aerial/AerialTiles.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <deque>
#include <list>

namespace brickloop {

namespace {

/// Retry-After holds seconds or a date.
std::optional<qint64> secondsAskedFor(const QNetworkReply& reply)
{
    const QString text = QString::fromLatin1(reply.rawHeader("Retry-After")).trimmed();
    bool isNumber = false;
    const qint64 seconds = text.toLongLong(&isNumber);
    if (isNumber)
        return std::max<qint64>(0, seconds);
    const QDateTime date = QDateTime::fromString(QString(text).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!date.isValid())
        return std::nullopt;
    return std::max<qint64>(0, (QDateTime::currentDateTimeUtc().msecsTo(date) + 999) / 1000);
}

/// Fetches a block as a polite client would: two requests at a time, and none while the server asks for a pause.
class TileDownload {
public:
    TileDownload(ImportJob& job, const std::vector<QUrl>& addresses) : m_job(job)
    {
        for (const QUrl& address : addresses)
            m_waiting.push_back({m_waiting.size(), address});
        m_files.resize(m_waiting.size());
    }

    std::vector<TileFile> run()
    {
        constexpr std::size_t mostInFlight = 2;
        // Wakes the loop to hear of a cancel, or of the end of a pause.
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        pulse.start(100);
        while (!m_waiting.empty() || !m_inFlight.empty()) {
            m_job.advance(static_cast<int>(m_files.size() - m_waiting.size() - m_inFlight.size()),
                          static_cast<int>(m_files.size()));
            while (!m_waiting.empty() && m_inFlight.size() < mostInFlight && m_pause.hasExpired())
                sendNext();
            m_loop.exec();
            for (auto each = m_inFlight.begin(); each != m_inFlight.end();) {
                const bool isFinished = each->second->isFinished();
                if (isFinished)
                    receive(each->first, *each->second);
                each = isFinished ? m_inFlight.erase(each) : std::next(each);
            }
        }
        return std::move(m_files);
    }

private:
    struct Wanted {
        std::size_t index = 0;
        QUrl url;
        int attempts = 0;
    };

    void sendNext()
    {
        constexpr int patience = 30'000;
        constexpr qint64 largestTile = qint64{8} << 20;
        QNetworkRequest request(m_waiting.front().url);
        request.setHeader(QNetworkRequest::UserAgentHeader,
                          "Brickloop/" BRICKLOOP_VERSION " (game studio; map import)");
        request.setTransferTimeout(patience);
        QNetworkReply* reply = m_network.get(request);
        QObject::connect(reply, &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        QObject::connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received) {
            if (received > largestTile)
                reply->abort();
        });
        m_inFlight.emplace_back(m_waiting.front(), reply);
        m_waiting.pop_front();
    }

    void receive(Wanted wanted, QNetworkReply& reply)
    {
        constexpr int mostRefusals = 6;
        constexpr qint64 longestPause = 600;
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        ++wanted.attempts;
        if (reply.error() == QNetworkReply::NoError) {
            m_files[wanted.index] = reply.readAll().toStdString();
            m_silences = 0;
            return;
        }
        const std::optional<qint64> asked = secondsAskedFor(reply);
        if (status == 429 || (status == 503 && asked)) {
            const qint64 seconds = asked.value_or(qint64{1} << (wanted.attempts - 1));
            if (seconds > longestPause || wanted.attempts >= mostRefusals)
                Origin{m_job.path}.fail(fmt::format("The server keeps answering {} and wants a pause of {} s. Try "
                                                    "again later, or with fewer tiles.",
                                                    status, seconds));
            m_pause = std::max(m_pause, QDeadlineTimer(seconds * 1000, Qt::PreciseTimer));
            m_waiting.push_front(wanted);
        } else if (status >= 400 && (status < 500 || wanted.attempts > 1)) {
            m_files[wanted.index] = failure("the server answered {}", status);
        } else {
            retryOnce(wanted, status, reply.error());
        }
    }

    /// After a fault of the server or the network. Several in a row with no answer at all end the import.
    void retryOnce(const Wanted& wanted, int status, QNetworkReply::NetworkError error)
    {
        constexpr int mostSilences = 6;
        // Not the reply's own text, which can hold the address and with it the user's key.
        const std::string cause = error == QNetworkReply::OperationCanceledError    ? "too slow or too large"
                                  : error == QNetworkReply::HostNotFoundError       ? "the host was not found"
                                  : error == QNetworkReply::ConnectionRefusedError  ? "the connection was refused"
                                  : error == QNetworkReply::SslHandshakeFailedError ? "no secure connection"
                                                                                    : "the connection failed";
        if (status == 0 && ++m_silences >= mostSilences)
            Origin{m_job.path}.fail(fmt::format("The server does not answer: {}.", cause));
        if (wanted.attempts > 1)
            m_files[wanted.index] = failure(cause);
        else
            m_waiting.push_back(wanted);
    }

    ImportJob& m_job;
    QEventLoop m_loop;
    QNetworkAccessManager m_network;
    std::deque<Wanted> m_waiting;
    std::list<std::pair<Wanted, std::unique_ptr<QNetworkReply>>> m_inFlight;
    std::vector<TileFile> m_files;
    QDeadlineTimer m_pause{0, Qt::PreciseTimer};
    int m_silences = 0;
};

} // namespace

AerialMap downloadTiles(ImportJob& job, const AerialOptions& options)
{
    const TileBlock block = TileBlock::around(options);
    return assembleTiles(job, block, TileDownload(job, tileAddresses(options.url, block)).run());
}

} // namespace brickloop
