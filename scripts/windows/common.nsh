Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name ThetaLab
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName ThetaLab
VIAddVersionKey /LANG=0 FileDescription ThetaLab
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""
!define ICON "${STAGE}/app/thetalab.ico"
