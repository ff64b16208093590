#pragma once

#include <QStringList>

namespace brickloop {

/// The codes of English and of each translation that is built in.
QStringList languages();

/// What the user chose in the studio, which the player follows too. Empty stands for the system's language.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// The first of the wanted languages, such as "de-AT", that there is a translation for; else English.
QString bestLanguage(const QStringList& wanted);

/// Installs the user's language for `tr`, `localized` and Qt's own dialogs. Call it once, as soon as the application
/// object exists.
void installLanguage();

} // namespace brickloop
