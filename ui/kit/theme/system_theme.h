#pragma once

#include <QObject>

class QDBusConnection;
class QDBusVariant;
class QPalette;

namespace closeup {

/// Whether the desktop is dark or light. Qt 6.4 cannot tell, so this asks the desktop portal.
class SystemTheme : public QObject {
    Q_OBJECT
public:
    /// `isDark` holds for as long as no portal says otherwise.
    explicit SystemTheme(bool isDark) : isDark_(isDark) {}

#ifdef CLOSEUP_HAS_DBUS
    /// Asks the portal on this bus, and listens for changes.
    void followPortal(QDBusConnection bus);
#endif
    bool isDark() const { return isDark_; }

Q_SIGNALS:
    void changed();

#ifdef CLOSEUP_HAS_DBUS
private Q_SLOTS:
    void hearSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void setDark(bool isDark);

    bool isDark_;
};

/// What to assume with no portal, from the palette that the platform gave the application and the name of the desktop.
/// With no desktop, a light palette is only Qt's default, and Closeup keeps its own dark look.
bool looksDark(const QPalette& platformPalette, const QString& desktopName);

} // namespace closeup
