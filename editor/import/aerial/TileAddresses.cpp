#include "editor/import/aerial/AerialTiles.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

QUrl tileUrl(QString pattern, int zoom, QPoint number)
{
    QString quadKey;
    for (int bit = zoom - 1; bit >= 0; --bit)
        quadKey += QString::number((number.x() >> bit & 1) + 2 * (number.y() >> bit & 1));
    return {pattern.replace("{z}", QString::number(zoom))
                .replace("{x}", QString::number(number.x()))
                .replace("{y}", QString::number(number.y()))
                .replace("{-y}", QString::number((1 << zoom) - 1 - number.y()))
                .replace("{q}", quadKey)
                .replace("{s}", "a")
                .remove("{r}")};
}

} // namespace

std::vector<QUrl> tileAddresses(const std::string& address, const TileBlock& block)
{
    const QString pattern = toQt(address).trimmed();
    const QUrl sample = tileUrl(pattern, 1, {});
    const bool namesTile = pattern.contains("{q}") || (pattern.contains("{z}") && pattern.contains("{x}") &&
                                                       (pattern.contains("{y}") || pattern.contains("{-y}")));
    if (!namesTile || sample.host().isEmpty() || (sample.scheme() != "http" && sample.scheme() != "https"))
        throw ImportFault(localized("The address must begin with http:// or https:// and hold {z}, {x} and {y}."));
    if (const QString rest = sample.toString(QUrl::PrettyDecoded); rest.contains("%7B") || rest.contains('{'))
        throw ImportFault(
            localized("The address has a name in braces other than {z}, {x}, {y}, {-y}, {q}, {s} and {r}. Type "
                      "its value in its place."));
    std::vector<QUrl> addresses;
    for (const QPoint number : block.numbers())
        addresses.push_back(tileUrl(pattern, block.zoom, number));
    return addresses;
}

} // namespace brickloop
