#pragma once

#include <QElapsedTimer>
#include <QTcpServer>

#include <functional>

namespace brickloop {

/// A tile server on the loopback interface. It answers while its thread's event loop runs.
class TileServer {
public:
    struct Request {
        QString path;
        QByteArray head;
        /// Since the server was made.
        qint64 milliseconds = 0;
    };
    struct Answer {
        int status = 200;
        QByteArray body;
        QByteArray headers;
        /// In milliseconds.
        int delay = 0;
    };

    explicit TileServer(std::function<Answer(const Request&)> answer);

    /// The template of its tiles' addresses, with that path.
    std::string address(const std::string& path = "/{z}/{x}/{y}.png") const;

    std::vector<Request> requests;
    int mostAtOnce = 0;

private:
    void serve(QTcpSocket* socket);

    std::function<Answer(const Request&)> m_answer;
    QElapsedTimer m_clock;
    int m_open = 0;
    QTcpServer m_server;
};

} // namespace brickloop
