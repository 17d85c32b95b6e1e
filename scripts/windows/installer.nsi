; Installs for the present user, with no administrator and no network.
!include common.nsh
!include MUI2.nsh
OutFile "${OUT}"
SetCompressor /SOLID lzma
SetCompressorDictSize 32
BrandingText "ThetaLab ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ThetaLab"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\ThetaLab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ThetaLab.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language chooses between these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString ProjectKind ${LANG_ENGLISH} "ThetaLab project"
LangString ProjectKind ${LANG_SIMPCHINESE} "ThetaLab 项目"
LangString StillOpen ${LANG_ENGLISH} "ThetaLab is open. Save your work and close it, then click Retry."
LangString StillOpen ${LANG_SIMPCHINESE} "ThetaLab 正在运行。请保存并关闭它，然后点击“重试”。"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
  ${Do}
    ${IfNot} ${FileExists} "$INSTDIR\runtime\${PROGRAM}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed pythonw.exe
  !insertmacro WaitUntilClosed python.exe
  ; An upgrade removes the last release's files first, so that no old module is left to be loaded.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath $INSTDIR
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  ; The shortcut starts here, and so do the file dialogs.
  SetOutPath $DOCUMENTS
  CreateShortcut "$SMPROGRAMS\ThetaLab.lnk" "$INSTDIR\ThetaLab.exe"
  WriteRegStr HKCU "${CLASSES}\.thetalab" "" ThetaLab.Project
  WriteRegStr HKCU "${CLASSES}\ThetaLab.Project" "" $(ProjectKind)
  WriteRegStr HKCU "${CLASSES}\ThetaLab.Project\DefaultIcon" "" "$INSTDIR\app\thetalab.ico"
  WriteRegStr HKCU "${CLASSES}\ThetaLab.Project\shell\open\command" "" '"$INSTDIR\ThetaLab.exe" "%1"'
  WriteRegStr HKCU "${ENTRY}" DisplayName ThetaLab
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\app\thetalab.ico"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ; Tells Explorer of the new kind of file.
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed pythonw.exe
  !insertmacro WaitUntilClosed python.exe
  Delete "$SMPROGRAMS\ThetaLab.lnk"
  DeleteRegKey HKCU "${CLASSES}\.thetalab"
  DeleteRegKey HKCU "${CLASSES}\ThetaLab.Project"
  DeleteRegKey HKCU "${ENTRY}"
  !include "${REMOVALS}"
  Delete "$INSTDIR\ThetaLab.exe"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
SectionEnd
