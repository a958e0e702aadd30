"""What macOS and Windows are told about the program."""

import re
from typing import Any

from console import __version__
from console.storage.journal import SUFFIX
from installer.bundle.layout import MIME_TYPE

IDENTIFIER = "org.tableside.Tableside"
OLDEST_MACOS = "13.0"


def four_numbers(version: str = __version__) -> tuple[int, ...]:
    """Windows knows no other kind of version."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def windows_version(file_name: str) -> str:
    """In the notation that PyInstaller reads."""
    fields = {
        "FileDescription": "Tableside",
        "ProductName": "Tableside",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": file_name,
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in fields.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={four_numbers()}, prodvers={four_numbers()}), kids=["
        f"StringFileInfo([StringTable('080904B0', [{strings}])]), VarFileInfo([VarStruct('Translation', [2057, 1200])])"
        "])"
    )


def info_plist() -> dict[str, Any]:
    session = f"{IDENTIFIER}.session"
    return {
        "CFBundleVersion": __version__,
        "CFBundleAllowMixedLocalizations": True,
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "LSApplicationCategoryType": "public.app-category.education",
        "NSPrincipalClass": "NSApplication",
        "NSLocalNetworkUsageDescription": "Players' phones reach Tableside over the local network.",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Tableside session",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "tableside.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [session],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": session,
                "UTTypeDescription": "Tableside session",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]], "public.mime-type": MIME_TYPE},
            }
        ],
    }
