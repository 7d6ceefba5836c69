search: {ko: 검색, en: Search}
search_hint: {ko: 용어나 오류 메시지, en: A term or an error message}
search_count: {ko: "검색 결과 {count}개", en: "Results: {count}"}
search_corrected: {ko: "‘{query}’ 검색 결과 {count}개", en: "Results for “{query}”: {count}"}
search_waiting: {ko: 본문에서 찾는 중…, en: Searching the text…}
search_none: {ko: 검색 결과가 없습니다. 검색어를 줄여 보세요., en: Nothing found. Try fewer words.}
search_unknown:
  ko: 이 책에는 이 오류를 다룬 항목이 없습니다. 오류 메시지를 읽는 방법부터 확인해 보세요.
  en: The book has no entry for this error. Start with how to read its message.
search_failed: {ko: 검색 색인을 불러오지 못했습니다. 페이지를 새로 고치세요., en: The search index did not load. Please reload the page.}
close: {ko: 닫기, en: Close}
also_called: {ko: 다른 표기·관련어, en: Also}
