#include "editor/import/aerial/AerialTiles.h"
#include "gamecore/storage/Media.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <deque>
#include <list>
#include <numeric>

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

/// Avoids the reply's own error text, which can hold the address and with it the user's key.
std::string describeNetworkError(QNetworkReply::NetworkError error)
{
    switch (error) {
    case QNetworkReply::OperationCanceledError: return localized("too slow or too large");
    case QNetworkReply::HostNotFoundError: return localized("the host was not found");
    case QNetworkReply::ConnectionRefusedError: return localized("the connection was refused");
    case QNetworkReply::SslHandshakeFailedError: return localized("no secure connection");
    default: return localized("the connection failed");
    }
}

/// The middle and the corners come first, so that a few answers show whether the server has any of the block.
std::vector<int> fetchingOrder(QSize size)
{
    const int count = size.width() * size.height();
    const std::array first{size.height() / 2 * size.width() + size.width() / 2, 0, count - 1, size.width() - 1,
                           count - size.width()};
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return std::ranges::find(first, index); });
    return order;
}

/// Fetches a block as a polite client would: two requests at a time, none while the server wants a pause, and no more
/// once it keeps refusing.
class TileDownload {
public:
    TileDownload(ImportJob& job, const std::vector<QUrl>& addresses, QSize size) : m_job(job), m_files(addresses.size())
    {
        for (const int index : fetchingOrder(size))
            m_waiting.push_back({index, addresses[index]});
    }

    std::vector<TileFile> run()
    {
        constexpr std::size_t mostInFlight = 2;
        // Wakes the loop to notice a cancel, or the end of a pause.
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        pulse.start(100);
        while (!m_waiting.empty() || !m_inFlight.empty()) {
            m_job.advance(m_settled, static_cast<int>(m_files.size()));
            while (!m_waiting.empty() && m_inFlight.size() < (m_failures > 0 ? 1 : mostInFlight) &&
                   m_pause.hasExpired())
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
    static constexpr int mostFailures = 6;

    struct Wanted {
        int index = 0;
        QUrl url;
        int attempts = 0;
        /// A tile that came already, asked for again to see whether the server still serves any.
        bool isProbe = false;
    };

    void sendNext()
    {
        constexpr int timeoutMilliseconds = 30'000;
        constexpr qint64 largestTile = qint64{8} << 20;
        QNetworkRequest request(m_waiting.front().url);
        request.setHeader(QNetworkRequest::UserAgentHeader,
                          "Brickloop/" BRICKLOOP_VERSION " (game studio; map import)");
        request.setTransferTimeout(timeoutMilliseconds);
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
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const std::optional<qint64> asked = secondsAskedFor(reply);
        ++wanted.attempts;
        if (reply.error() == QNetworkReply::NoError) {
            const std::string content = reply.readAll().toStdString();
            if (pixelCount(content) > 0) {
                settle(wanted, content);
                m_failures = 0;
                m_probe = Wanted{wanted.index, wanted.url, 0, true};
            } else {
                refuse(wanted, localized("not an image"), content.empty());
            }
        } else if (status == 429 || (status == 503 && asked)) {
            waitAsAsked(wanted, status, asked);
        } else if (status >= 400 && status < 500) {
            refuse(wanted, localized("the server answered {}", status), status == 404);
        } else {
            retryOnce(wanted, status >= 500 ? localized("the server answered {}", status)
                                            : describeNetworkError(reply.error()));
        }
    }

    void settle(const Wanted& wanted, TileFile file)
    {
        if (wanted.isProbe)
            return;
        m_files[wanted.index] = std::move(file);
        ++m_settled;
    }

    /// A server that has served a tile may lack any number of others, as over the sea.
    void refuse(const Wanted& wanted, const std::string& cause, bool isAbsent)
    {
        settle(wanted, failure(cause));
        if (!isAbsent || !m_probe || wanted.isProbe)
            countFailure(wanted, cause);
    }

    void waitAsAsked(const Wanted& wanted, int status, std::optional<qint64> asked)
    {
        constexpr qint64 longestPause = 600;
        const qint64 seconds = asked.value_or(qint64{1} << (wanted.attempts - 1));
        if (seconds > longestPause || wanted.attempts >= mostFailures)
            Origin{m_job.path}.fail(localized("The server keeps answering {} and wants a pause of {} s. Try "
                                              "again later, or with fewer tiles.",
                                              status, seconds));
        m_failures = std::max(m_failures, 1);
        pauseFor(seconds * 1000);
        m_waiting.push_front(wanted);
    }

    /// After a fault of the server or the network, with a pause that doubles with each in a row.
    void retryOnce(const Wanted& wanted, const std::string& cause)
    {
        constexpr qint64 firstPause = 125;
        pauseFor(firstPause << m_failures);
        if (wanted.attempts > 1 || wanted.isProbe)
            settle(wanted, failure(cause));
        else
            m_waiting.push_back(wanted);
        countFailure(wanted, cause);
    }

    /// Several failures in a row end the import, unless a tile that came before still comes: some servers answer 403 or
    /// 500 for the tiles that they lack.
    void countFailure(const Wanted& wanted, const std::string& cause)
    {
        if (++m_failures < mostFailures && !wanted.isProbe)
            return;
        if (!m_probe)
            Origin{m_job.path}.fail(localized("None of {} requests brought a tile, so no more were made: {}. Check "
                                              "the address, its key, the place and the zoom.",
                                              m_failures, cause));
        if (wanted.isProbe)
            Origin{m_job.path}.fail(localized("The server stopped serving tiles, so no more were asked for: {}. Try "
                                              "again later, or with fewer tiles.",
                                              cause));
        if (m_failures == mostFailures)
            m_waiting.push_front(*m_probe);
    }

    void pauseFor(qint64 milliseconds) { m_pause = std::max(m_pause, QDeadlineTimer(milliseconds, Qt::PreciseTimer)); }

    ImportJob& m_job;
    QEventLoop m_loop;
    QNetworkAccessManager m_network;
    std::deque<Wanted> m_waiting;
    std::list<std::pair<Wanted, std::unique_ptr<QNetworkReply>>> m_inFlight;
    std::vector<TileFile> m_files;
    QDeadlineTimer m_pause{0, Qt::PreciseTimer};
    int m_settled = 0;
    /// Failed requests since the last tile that came.
    int m_failures = 0;
    /// A request for that tile.
    std::optional<Wanted> m_probe;
};

} // namespace

std::string tileServerNotice()
{
    return localized(
        "The tiles will be stored in the game. Many servers forbid storing their tiles: check this one's terms.");
}

AerialMap downloadTiles(ImportJob& job, const AerialOptions& options)
{
    const TileBlock block = TileBlock::around(options);
    return assembleTiles(job, block, TileDownload(job, tileAddresses(options.url, block), block.tiles.size()).run());
}

} // namespace brickloop
