#include "tests/import/TileServer.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace brickloop {

TileServer::TileServer(std::function<Answer(const Request&)> answer) : m_answer(std::move(answer))
{
    // Requests must reach this server and no other.
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen: %s", qPrintable(m_server.errorString()));
    m_clock.start();
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
    });
}

std::string TileServer::address(const std::string& path) const
{
    return "http://127.0.0.1:" + std::to_string(m_server.serverPort()) + path;
}

void TileServer::serve(QTcpSocket* socket)
{
    if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
        return;
    const QByteArray head = socket->readAll();
    requests.push_back({head.split(' ').at(1), head, m_clock.elapsed()});
    mostAtOnce = std::max(mostAtOnce, ++m_open);
    const Answer answer = m_answer(requests.back());
    QTimer::singleShot(answer.delay, socket, [this, socket, answer] {
        --m_open;
        socket->write("HTTP/1.1 " + QByteArray::number(answer.status) + " Answer\r\nContent-Length: " +
                      QByteArray::number(answer.body.size()) + "\r\n" + answer.headers + "\r\n" + answer.body);
    });
}

} // namespace brickloop
